import { invalid } from '../../core/http/Problem';
import { toMillionths } from './calculateTax';
import type { NewTaxRate } from './schemas';

const mostErrorsShown = 20;

/** What makes two rates the same tax. */
export function taxKey({
  zipcode,
  descript,
  reportto,
}: Pick<NewTaxRate, 'zipcode' | 'descript' | 'reportto'>): string {
  return JSON.stringify([zipcode, descript.trim(), reportto.trim()]).toLowerCase();
}

/** Refuses a table that would give wrong quotes. Each fault is named by its row, as in `rates.3.percent`. */
export function checkRates(rates: NewTaxRate[]): void {
  const errors = new Map<string, string>();
  const firstRows = new Map<string, number>();

  for (const [row, { zipcode, type, descript, reportto, percent, amount_per_unit }] of rates.entries()) {
    const fault = (field: keyof NewTaxRate, message: string): unknown =>
      errors.set(`rates.${row}.${field}`, message);

    if (!/^\d{1,5}$/.test(zipcode)) fault('zipcode', 'Must be a five-digit ZIP code, or its first digits.');
    if (percent === undefined && amount_per_unit === undefined) {
      fault('percent', 'Give a percentage, an amount per unit, or both.');
    }
    if (percent !== undefined && toMillionths(percent) / 10_000 !== percent) {
      fault('percent', 'Must have at most four decimals.');
    }
    for (const payer of type ? [type] : ['personal', 'business']) {
      const key = `${payer} ${taxKey({ zipcode, descript, reportto })}`;
      const first = firstRows.get(key);
      if (first === undefined) firstRows.set(key, row);
      else fault('descript', `Repeats rates.${first}, so this tax would be charged twice.`);
    }
  }
  if (errors.size > 0) throw invalid(Object.fromEntries([...errors].slice(0, mostErrorsShown)));
}
