import { isPoBox, isPostalCode } from './address';

test.each([
  ['PO Box', '12'],
  ['12', 'P.O. Box'],
  ['1', 'p o box 12'],
  ['1', 'POBox12'],
  ['Post Office Box', '12'],
  ['POB', '12'],
  ['Box', '#12'],
  ['12', 'PO Drawer C'],
])('%s %s is a PO box', (street_num, street_name) => expect(isPoBox({ street_num, street_name })).toBe(true));

test.each(['Box Elder Rd', 'Boxwood Ln', 'Post Office Rd', 'Pobst Dr', 'Tempo Boxer Way', 'Hatbox'])(
  '12 %s is a street',
  (street_name) => expect(isPoBox({ street_num: '12', street_name })).toBe(false),
);

test.each([
  ['78701', 'US', true],
  ['78701-1234', 'US', true],
  ['7870', 'US', false],
  ['M5V 2T6', 'CA', true],
  ['m5v2t6', 'CA', true],
  ['78701', 'CA', false],
  ['SW1A 1AA', 'GB', true],
])('%s as a postal code of %s: %s', (code, country, fits) => expect(isPostalCode(code, country)).toBe(fits));
