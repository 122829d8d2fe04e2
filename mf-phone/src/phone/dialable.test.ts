import { isEmergency, keysOf } from './dialable';

test.each([
  ['(512) 555-0142', '5125550142'],
  [' +44 20 7946 0000', '+442079460000'],
  ['*43', '*43'],
  ['101@elsewhere.example;x=+1', '1011'],
])('%j is sent as %s', (typed, keys) => {
  expect(keysOf(typed)).toBe(keys);
});

test('an emergency call is known by all of its keys', () => {
  expect(['911', '9911', '+1988', '9110', '5129110000'].map(isEmergency)).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});
