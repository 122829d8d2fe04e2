import { countryCodes, statesOf } from '@patchbay/shared-api/rules';
import { invalid } from '../../core/http/Problem';
import { feeCurrencies } from './applyRates';
import { toMillionths } from './calculateTax';
import type { NewTaxRate } from './schemas';

const mostErrorsShown = 20;

/** What makes two rates the same tax. */
export function taxKey({ zipcode = '', country = 'US', state, descript, reportto }: NewTaxRate): string {
  return JSON.stringify([zipcode, country, state ?? '', descript.trim(), reportto.trim()]).toLowerCase();
}

/** Whether two rates of one tax would both be charged to some customer, on some day. */
export function overlap(one: NewTaxRate, other: NewTaxRate): boolean {
  const isBefore = ({ ends_on }: NewTaxRate, { starts_on }: NewTaxRate): boolean =>
    Boolean(ends_on && starts_on && ends_on < starts_on);
  return (
    (!one.type || !other.type || one.type === other.type) && !isBefore(one, other) && !isBefore(other, one)
  );
}

export function faultsOf(rate: NewTaxRate): Record<string, string> {
  const { zipcode, country = 'US', state, percent, amount_per_unit, starts_on, ends_on } = rate;
  const faults: Record<string, string> = {};
  // A ZIP code that was left out by mistake must not tax a whole country.
  if (zipcode ? !/^\d{1,5}$/.test(zipcode) : !rate.country && !state)
    faults.zipcode = 'Must be a five-digit ZIP code, or its first digits.';
  else if (zipcode && (state || country !== 'US'))
    faults.zipcode = 'A ZIP code is for the United States, and takes no state.';
  if (!countryCodes.includes(country)) faults.country = "Must be a country's code, such as US.";
  else if (state && !statesOf(country)?.[state])
    faults.state = 'Must be the code of a state or province of that country.';
  if (percent === undefined && amount_per_unit === undefined)
    faults.percent = 'Give a percentage, an amount per unit, or both.';
  for (const field of ['percent', 'taxable_percent'] as const) {
    const value = rate[field] ?? 0;
    if (toMillionths(value) / 10_000 !== value) faults[field] = 'Must have at most four decimals.';
  }
  if (amount_per_unit && !feeCurrencies[country])
    faults.amount_per_unit = 'A fee can be set only for the United States or Canada.';
  if (typeof rate.cap === 'number' && !amount_per_unit) faults.cap = 'Only a fee per unit can have a cap.';
  if (starts_on && ends_on && ends_on < starts_on) faults.ends_on = 'Must not be before the first day.';
  return faults;
}

/** Refuses a table that would give wrong quotes. Each fault is named by its row, as in `rates.3.percent`. */
export function checkRates(rates: NewTaxRate[]): void {
  const errors = new Map<string, string>();
  const byTax = new Map<string, { row: number; rate: NewTaxRate }[]>();

  for (const [row, rate] of rates.entries()) {
    for (const [field, message] of Object.entries(faultsOf(rate)))
      errors.set(`rates.${row}.${field}`, message);
    const earlier = byTax.get(taxKey(rate)) ?? [];
    const first = earlier.find((other) => overlap(rate, other.rate));
    if (first)
      errors.set(`rates.${row}.descript`, `Repeats rates.${first.row}, so this tax would be charged twice.`);
    else earlier.push({ row, rate });
    byTax.set(taxKey(rate), earlier);
  }
  if (errors.size > 0) throw invalid(Object.fromEntries([...errors].slice(0, mostErrorsShown)));
}
