import { reverseTaxes } from '../creditNotes/reverseTaxes';
import { feeMonths } from './feeMonths';
import { isUnusual } from './warnings';

test.each([
  [10_000, null, false],
  [15_000, 10_000, false],
  [15_001, 10_000, true],
  [4999, 10_000, true],
  [2900, 1000, false],
  [-1, null, true],
])('a total of %d after %s is unusual: %s', (total, last, expected) => {
  expect(isUnusual(total, last)).toBe(expected);
});

test.each([
  ['2026-01-31', '2026-02-28', ['2026-01']],
  ['2026-03-02', '2026-03-09', ['2026-03']],
  ['2026-10-15', '2026-12-15', ['2026-10', '2026-11']],
  ['2026-11-15', '2027-11-15', ['2026-11', '2026-12', '2027-01']],
  ['2027-02-01', '2027-03-01', ['2027-02']],
])('in January 2027, a term from %s to %s owes the fees of %j', (start, end, months) => {
  expect(feeMonths([{ start: new Date(start), end: new Date(end) }], new Date('2027-01-02'))).toEqual(months);
});

test('$100 with 6.25% tax, credited in halves, gives back 3.13 and then 3.12 of it', () => {
  const invoice = {
    subtotal: 10_000,
    taxes: [{ name: 'Sales tax', authority: 'Texas', base: 10_000, amount: 625 }],
  };
  expect([0, 5000].flatMap((before) => reverseTaxes(invoice, before, 5000))).toMatchObject([
    { base: 5000, amount: 313 },
    { base: 5000, amount: 312 },
  ]);
});
