// Copies what is chosen from the catalogue. What a subscription already holds stays as it was sold.
import { isNumberAddon } from '@patchbay/shared-api/rules';
import type { TObject, Static } from 'typebox';
import type { Tx } from '../../core/database/Database';
import { conflict, invalid } from '../../core/http/Problem';
import { list } from '../../core/list/read';
import type { Resource } from '../../core/list/resource';
import { addons } from '../addons/resource';
import { coupons } from '../coupons/resource';
import { plans } from '../plans/resource';
import type { Plan } from '../plans/schemas';
import type { SoldAddon, SoldCoupon, SoldPlan } from '../pricing/sold';
import type { SubscriptionChanges } from './schemas';

const refusals = {
  archived: (code: string): string => `The coupon ${code} is archived.`,
  expired: (code: string): string => `The coupon ${code} has expired.`,
  used_up: (code: string): string => `The coupon ${code} has no redemptions left.`,
};

export async function planOnSale(tx: Tx, id: string, currency: string): Promise<Plan> {
  const plan = await find(tx, plans, id, 'plan_id');
  checkOnSale(plan, currency, 'plan_id');
  return plan;
}

export function sellPlan(plan: Plan): SoldPlan {
  const { id, name, price, setup_cost, interval, interval_unit, charge_model, free_quantity } = plan;
  return {
    id,
    name,
    price,
    setup_cost,
    interval,
    interval_unit,
    charge_model,
    free_quantity,
    setup_term: null,
  };
}

export async function sellAddons(
  tx: Tx,
  { addon_ids, addons_custom = {} }: SubscriptionChanges,
  held: SoldAddon[],
  { currency, follows_service }: { currency: string; follows_service: boolean },
): Promise<SoldAddon[]> {
  const ids = addon_ids ?? held.map(({ id }) => id);
  if (Object.keys(addons_custom).some((id) => !ids.includes(id))) {
    throw invalid({ addons_custom: 'This names an add-on that is not in addon_ids.' });
  }
  const sold = [];
  for (const id of ids.filter((chosen) => follows_service || addons_custom[chosen]?.quantity !== 0)) {
    const base = held.find((addon) => addon.id === id) ?? (await sellAddon(tx, id, currency));
    const addon = { ...base, ...addons_custom[id] };
    // One that counts numbers stays, for when there are some again.
    if (addon.quantity === 0 && !(follows_service && isNumberAddon(addon.type))) continue;
    if (addon.usage === 'on_off' && addon.quantity > 1) {
      throw invalid({ [`addons_custom.${id}.quantity`]: `${addon.name} is not sold by quantity.` });
    }
    sold.push(addon);
  }
  return sold;
}

export function couponIdsOf({ coupon_id, coupon_ids }: SubscriptionChanges): string[] | undefined {
  if (coupon_id && coupon_ids) throw invalid({ coupon_id: 'Give coupon_id or coupon_ids, not both.' });
  return coupon_id ? [coupon_id] : coupon_ids;
}

export async function sellCoupons(
  tx: Tx,
  order: SubscriptionChanges,
  held: SoldCoupon[],
  now: Date,
): Promise<SoldCoupon[]> {
  const sold = [];
  for (const id of couponIdsOf(order) ?? held.map((coupon) => coupon.id)) {
    sold.push(held.find((coupon) => coupon.id === id) ?? (await sellCoupon(tx, id, now)));
  }
  return sold;
}

async function sellAddon(tx: Tx, id: string, currency: string): Promise<SoldAddon> {
  const addon = await find(tx, addons, id, 'addon_ids');
  checkOnSale(addon, currency, 'addon_ids');
  const { name, type, price, setup_cost, interval, interval_unit, charge_type, usage, meta_data } = addon;
  return {
    id,
    name,
    type,
    price,
    setup_cost,
    interval,
    interval_unit,
    charge_type,
    usage,
    meta_data,
    quantity: 1,
  };
}

async function sellCoupon(tx: Tx, id: string, now: Date): Promise<SoldCoupon> {
  const coupon = await find(tx, coupons, id, 'coupon_ids');
  if (coupon.availability !== 'redeemable') {
    throw conflict(refusals[coupon.availability](coupon.code), 'coupon_ids');
  }
  return {
    id,
    name: coupon.name,
    code: coupon.code,
    discount_type: coupon.discount_type,
    discount_amount: coupon.discount_amount,
    discount_percentage: coupon.discount_percentage,
    apply_on: coupon.apply_on,
    plan_constraint: coupon.plan_constraint,
    plan_ids: coupon.plan_ids,
    addon_constraint: coupon.addon_constraint,
    addon_ids: coupon.addon_ids,
    duration_type: coupon.duration_type,
    duration_month: coupon.duration_month,
    redeemed_at: now.toISOString(),
  };
}

function checkOnSale(
  item: Pick<Plan, 'name' | 'status' | 'currency'>,
  currency: string,
  field: string,
): void {
  if (item.status === 'archived') throw conflict(`${item.name} is archived.`, field);
  if (item.currency !== currency) {
    throw invalid({
      [field]: `${item.name} is priced in ${item.currency}, and the customer pays in ${currency}.`,
    });
  }
}

async function find<Schema extends TObject>(
  tx: Tx,
  resource: Resource<Schema>,
  id: string,
  field: string,
): Promise<Static<Schema>> {
  const filtered = { id, page: 1 };
  const [item] = (await list(tx, resource, filtered)).data;
  if (!item) throw invalid({ [field]: `No such ${resource.noun}.` });
  return item;
}
