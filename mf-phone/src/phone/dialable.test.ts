import { isEmergency, keysOf } from './dialable';

test.each([
  ['(512) 555-0142', '5125550142'],
  [' +44 20 7946 0000', '+442079460000'],
  ['９１１', '911'],
  ['*43', '*43'],
  ['101@elsewhere.example;x=+1', '1011'],
])('%j is sent as %s', (typed, keys) => {
  expect(keysOf(typed)).toBe(keys);
});

test.each(['911', '9911', '+1988', '9-1-1', '+1 (911)'])('%j is an emergency number', (number) => {
  expect(isEmergency(number)).toBe(true);
});

test.each(['9110', '5129110000', '933', ''])('%j is no emergency number', (number) => {
  expect(isEmergency(number)).toBe(false);
});
