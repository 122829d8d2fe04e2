import { taxCategories, type TaxCategory } from '@patchbay/shared-api/rules';
import { sql, type RawBuilder } from 'kysely';
import { dateText } from '../../core/calendarDate';
import type { Tx } from '../../core/database/Database';
import { toMillionths } from './calculateTax';
import type { NewTaxRate } from './schemas';

/** A rate as it is stored. */
export interface RateRow extends Required<Omit<NewTaxRate, 'percent' | 'taxable_percent' | 'categories'>> {
  millionths: number;
  share_millionths: number;
  categories: TaxCategory[];
}

export interface RateInEffect extends RateRow {
  /** A nationwide tax, where others are regional: by itself it does not show that a place has been thought of. */
  is_beside_regional?: boolean;
}

export function toRow(rate: NewTaxRate): RateRow {
  return {
    zipcode: rate.zipcode ?? '',
    country: rate.country ?? 'US',
    state: rate.state ?? null,
    descript: rate.descript,
    reportto: rate.reportto,
    type: rate.type ?? null,
    starts_on: rate.starts_on ?? null,
    ends_on: rate.ends_on ?? null,
    categories: taxCategories.filter((category) => rate.categories?.includes(category)),
    millionths: toMillionths(rate.percent ?? 0),
    share_millionths: toMillionths(rate.taxable_percent ?? 100),
    amount_per_unit: rate.amount_per_unit ?? 0,
    unit: rate.unit ?? 'lines',
    cap: rate.cap ?? null,
    taxes_fees: rate.taxes_fees ?? false,
    rounds_down: rate.rounds_down ?? false,
  };
}

/** The widest come first. */
export async function ratesWhere(
  tx: Tx,
  condition: RawBuilder<boolean>,
): Promise<(RateRow & { id: string })[]> {
  const { rows } = await sql<RateRow & { id: string }>`
    select id, zipcode, country, state, descript, reportto, type, categories, millionths, share_millionths,
           amount_per_unit, unit, cap, taxes_fees, rounds_down,
           ${dateText('starts_on')} as starts_on, ${dateText('ends_on')} as ends_on
      from tax_rates where ${condition} order by zipcode, state nulls first, descript, id`.execute(tx);
  return rows;
}

/** The rates of that day that may cover one of these postal codes. */
export async function ratesInEffect(tx: Tx, postalCodes: string[], day: string): Promise<RateInEffect[]> {
  const prefixes = new Set(
    postalCodes.flatMap((code) => [0, 1, 2, 3, 4, 5].map((end) => code.slice(0, end))),
  );
  const isInEffect = sql`daterange(starts_on, ends_on, '[]') @> ${day}::text::date`;
  const rates = await ratesWhere(tx, sql`zipcode = any (${[...prefixes]}::text[]) and ${isInEffect}`);
  const nationwide = rates.filter(
    (rate) => !rate.zipcode && !rate.state && rate.millionths + rate.amount_per_unit > 0,
  );
  if (nationwide.length === 0) return rates;
  const { rows: divided } = await sql<{ country: string }>`
    select distinct country from tax_rates where (zipcode <> '' or state is not null) and ${isInEffect}`.execute(
    tx,
  );
  return rates.map((rate) => ({
    ...rate,
    is_beside_regional: nationwide.includes(rate) && divided.some(({ country }) => country === rate.country),
  }));
}
