import { parseNumber } from './parseNumber';

test.each([
  '5125550142',
  '15125550142',
  '+15125550142',
  '(512) 555-0142',
  ' 512.555.0142 ',
  '+1 512-555-0142',
])('%j is the same North American number', (spelling) =>
  expect(parseNumber(spelling)).toEqual({
    number: '15125550142',
    number_display: '(512) 555-0142',
    number_national: '5125550142',
  }),
);

test.each(['+442079460123', '442079460123', '011 44 20 7946 0123', '+44 (0)20 7946 0123'])(
  '%j is kept whole',
  (spelling) =>
    expect(parseNumber(spelling)).toEqual({
      number: '442079460123',
      number_display: '+44 20 7946 0123',
      number_national: '2079460123',
    }),
);

test.each(['', '555-0142', '310-0142', '512555014', '512-555-0142 x12', 'call 5125550142', '+'])(
  '%j is refused',
  (text) => expect(parseNumber(text)).toBeUndefined(),
);
