import { parse } from 'csv-parse/sync';
import { plainFile, quickBooksFiles, xeroFiles } from './formats';

function entry(amounts: number[], tax = 0, more = {}) {
  return {
    kind: 'invoice',
    number: 'INV-1',
    corrects: '',
    reason: 'Outage',
    day: '2026-03-01',
    due_day: '2026-03-15',
    currency: 'USD',
    bill_to: { name: '=Acme', account_number: '1001', email: 'a@acme.example', address: null },
    lines: amounts.map((amount) => ({ kind: 'one_off', description: 'Visit', quantity: 1, amount })),
    subtotal: amounts.reduce((sum, amount) => sum + amount, 0),
    taxes: tax ? [{ name: 'Tax', authority: 'State', amount: tax }] : [],
    ...more,
  } as never;
}
const column = (file: string, name: string) =>
  parse<Record<string, string>>(file, { columns: true, bom: true }).map((row) => row[name]);
const accounts = { sales_account: '400', tax_account: '220', tax_type: 'Tax Exempt' };
const note = entry([-500], -25, { kind: 'credit_note', number: 'CN-1' });

test('text stays text, and a negative amount a number', () => {
  const file = plainFile([note]);
  expect([column(file, 'customer')[0], column(file, 'amount')]).toEqual(["'=Acme", ['-5.00', '-0.25']]);
});

test.each([
  [[1000, 200], 60, ['10.00', '2.00', '0.60']],
  [[1000, -200], 40, ['8.00', '0.40']],
  [[1000, -200], -10, ['7.90']],
])('QuickBooks gets no negative line of %j with tax %i', (amounts, tax, written) => {
  expect(column(quickBooksFiles([entry(amounts, tax)])['quickbooks-USD-1.csv']!, '*ItemAmount')).toEqual(
    written,
  );
});

test('credits have files of their own', () => {
  expect(Object.keys(quickBooksFiles([note, entry([-100])]))).toEqual(['credits-to-enter-by-hand.csv']);
  expect(column(xeroFiles([note], accounts)['xero-credit-notes-1.csv']!, 'Total')).toEqual([
    '-5.25',
    '-5.25',
  ]);
});

test('files are split between invoices', () => {
  const sizes = (files: object) => Object.values(files).map((file) => column(file, '*DueDate').length);
  expect(sizes(xeroFiles(Array(501).fill(entry([1, 1])), accounts))).toEqual([1000, 2]);
  expect(sizes(quickBooksFiles(Array(101).fill(entry([1]))))).toEqual([100, 1]);
  expect(sizes(quickBooksFiles(Array(3).fill(entry(Array(400).fill(1)))))).toEqual([800, 400]);
});
