// What a subscription keeps of the catalogue, so that later edits do not reach it.
import { Type, type Static } from 'typebox';
import { id, object, timestamp } from '../../core/schema';
import { Addon } from '../addons/schemas';
import { discountFields } from '../coupons/schemas';
import { Plan } from '../plans/schemas';

const { name, price, charge_model, free_quantity, interval, interval_unit, setup_cost } = Plan.properties;
const priced = { id: id(), name, price, interval, setup_cost };

export const SoldPlan = object({ ...priced, interval_unit, charge_model, free_quantity });
export type SoldPlan = Static<typeof SoldPlan>;

export const SoldAddon = object({
  ...priced,
  interval_unit: Addon.properties.interval_unit,
  charge_type: Addon.properties.charge_type,
  usage: Addon.properties.usage,
  meta_data: Addon.properties.meta_data,
  quantity: Type.Integer(),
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
