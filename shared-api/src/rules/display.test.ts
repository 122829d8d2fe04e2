import { addressLines, countryName, formatDuration, formatPhone } from './display';

test('a country is named in the given language, and otherwise in English', () => {
  expect([countryName('DE', 'es-US'), countryName('DE')]).toEqual(['Alemania', 'Germany']);
});

test.each([
  ['5125550142', '(512) 555-0142'],
  ['15125550142', '(512) 555-0142'],
  ['33155501420', '+33155501420'],
  ['442079460123', '+442079460123'],
  ['5550142', '5550142'],
  ['anonymous', 'anonymous'],
])('%s is shown as %s', (digits, shown) => {
  expect(formatPhone(digits)).toBe(shown);
});

test('an address names its country only when that is not the United States', () => {
  const place = {
    street_num: '5',
    street_name: 'Main St',
    address_type: 'STE',
    address_type_num: '2',
    city: 'Ayr',
    postal_code: 'N0B',
  };
  expect(addressLines({ ...place, state: 'TX', country: 'US' })).toEqual(['5 Main St STE 2', 'Ayr, TX N0B']);
  expect(addressLines({ ...place, state: null, country: 'GB' })).toEqual([
    '5 Main St STE 2',
    'Ayr, N0B',
    'United Kingdom',
  ]);
});

test.each([
  [0, '0:00'],
  [125, '2:05'],
  [3723, '1:02:03'],
])('%d seconds are shown as %s', (seconds, shown) => {
  expect(formatDuration(seconds)).toBe(shown);
});
