// What a subscription keeps of the catalogue, so that later edits do not reach it.
import { Type, type Static } from 'typebox';
import { id, nullable, object, timestamp } from '../../core/schema';
import { Addon } from '../addons/schemas';
import { discountFields } from '../coupons/schemas';
import { Plan } from '../plans/schemas';

const { name, price, charge_model, free_quantity, interval, interval_unit, setup_cost } = Plan.properties;
const priced = { id: id(), name, price, interval, setup_cost };

const term = Type.Integer({ description: "Counted from 0, which is the subscription's first invoice" });

export const SoldPlan = object({
  ...priced,
  interval_unit,
  charge_model,
  free_quantity,
  setup_term: Type.Optional({
    ...nullable(term),
    description: 'The term that charges its setup: 0 unless given, and null while no unit has been sold',
  }),
});
export type SoldPlan = Static<typeof SoldPlan>;

export const EarlierPlan = object({
  sold_plan: SoldPlan,
  billing_cycles: nullable(Type.Integer()),
  terms: Type.Integer({ description: 'How many terms were invoiced on it' }),
  replaced_at: Type.Optional(
    Type.String({
      format: 'date-time',
      description: 'When a plan with the same interval took over, part of the way through a term',
    }),
  ),
});
export type EarlierPlan = Static<typeof EarlierPlan>;

export const SoldAddon = object({
  ...priced,
  interval_unit: Addon.properties.interval_unit,
  type: Addon.properties.type,
  charge_type: Addon.properties.charge_type,
  usage: Addon.properties.usage,
  meta_data: Addon.properties.meta_data,
  quantity: Type.Integer(),
  purchases: Type.Optional(
    Type.Array(object({ term, quantity: Type.Integer() }), {
      description: 'The term that first charges each lot of units. Unless given, term 0 charges them all',
    }),
  ),
});
export type SoldAddon = Static<typeof SoldAddon>;

export const SoldCoupon = object({
  id: id(),
  name: Type.String(),
  code: Type.String(),
  ...discountFields,
  redeemed_at: timestamp(),
});
export type SoldCoupon = Static<typeof SoldCoupon>;

export interface Sale {
  plan_quantity: number;
  sold_plan: SoldPlan;
  sold_addons: SoldAddon[];
  sold_coupons: SoldCoupon[];
}

export function purchasesOf({ purchases, quantity }: SoldAddon): NonNullable<SoldAddon['purchases']> {
  return purchases ?? [{ term: 0, quantity }];
}

export function setupTermOf({ setup_term = 0 }: SoldPlan): number | null {
  return setup_term;
}
