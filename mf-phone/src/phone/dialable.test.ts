import { keysOf, withPlus } from './dialable';

test.each([
  ['(512) 555-0142', '5125550142'],
  [' +44 20 7946 0000', '+442079460000'],
  ['*43', '*43'],
  ['101@elsewhere.example;x=+1', '1011'],
])('%j is sent as %s', (typed, keys) => {
  expect(keysOf(typed)).toBe(keys);
});

test('a stored number gets its plus, and an extension none', () => {
  expect(['442079460000', '+15125550142', '100200'].map(withPlus)).toEqual([
    '+442079460000',
    '+15125550142',
    '100200',
  ]);
});
