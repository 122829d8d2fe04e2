import { billingLimits, taxCategories, type TaxCategory } from '@patchbay/shared-api/rules';
import { sql, type RawBuilder } from 'kysely';
import { Type, type TInteger } from 'typebox';
import { share } from '../catalogue/pricing/share';

/** How much of an amount, in cents, is of each kind of charge. */
export type TaxBases = Partial<Record<TaxCategory, number>>;

export const inCents = (description = '', bounds: { minimum?: number; maximum?: number } = {}): TInteger =>
  Type.Integer({ description: `In cents. ${description}`.trim(), ...bounds });

export const positiveCents = (description = ''): TInteger =>
  inCents(description, { minimum: 1, maximum: billingLimits.amount });

/** Reads a `bigint` column as a number, where the driver would give a string. */
export function asNumber(column: string): RawBuilder<number> {
  return sql`${sql.ref(column)}::float8`;
}

export function sumOf(items: { amount: number }[]): number {
  return items.reduce((sum, { amount }) => sum + amount, 0);
}

export function addBases(all: TaxBases[]): TaxBases {
  const sums: TaxBases = {};
  for (const bases of all) {
    for (const category of taxCategories) {
      if (bases[category]) sums[category] = (sums[category] ?? 0) + bases[category];
    }
  }
  return sums;
}

/** Splits an amount in the proportions of `weights`, without losing a cent. */
export function apportion(amount: number, weights: TaxBases): TaxBases {
  const weighted = taxCategories.filter((category) => weights[category]);
  let [amountLeft, weightLeft] = [
    amount,
    weighted.reduce((sum, category) => sum + (weights[category] ?? 0), 0),
  ];
  if (weightLeft === 0) return { service: amount };
  const parts: TaxBases = {};
  for (const category of weighted) {
    const weight = weights[category] ?? 0;
    const part = share(amountLeft, weight, weightLeft);
    parts[category] = part;
    amountLeft -= part;
    weightLeft -= weight;
  }
  return parts;
}
