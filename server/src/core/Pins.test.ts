import { Pins } from './Pins';

const pins = new Pins('a'.repeat(32));
// As databases hold it. If this test fails, so do their mailboxes.
const stored = 'sealed:xd0I2cruLi7bOv2smF9agszdvk1z13rSnnvAXBpPp6A';

test('the stored form of a PIN stays the same', () => {
  expect(pins.seal('4821', 'owner')).toBe(stored);
  expect(pins.open(stored, 'owner')).toBe('4821');
});

test('the same PIN reads differently in another row, and does not open there', () => {
  expect(pins.seal('4821', 'other')).not.toBe(stored);
  expect(pins.matches('4821', stored, 'other')).toBe(false);
});
