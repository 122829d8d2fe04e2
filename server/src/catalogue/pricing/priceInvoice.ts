import { share } from './share';
import type { Sale, SoldAddon, SoldCoupon, SoldPlan } from './sold';

export interface InvoiceLine {
  kind: 'plan' | 'addon' | 'setup' | 'discount';
  /** The plan, add-on or coupon. */
  item_id: string;
  description: string;
  /** The units that are charged for. */
  quantity: number;
  /** In cents, and negative for a discount. */
  amount: number;
}

export interface Invoice {
  lines: InvoiceLine[];
  total: number;
}

type Period = Pick<SoldAddon, 'interval' | 'interval_unit'>;

/** In thirds of a day, the unit in which a year is exactly 12 months and 52 weeks. */
const lengths = { day: 3, week: 21, month: 91, year: 1092 };
const lengthOf = ({ interval, interval_unit }: Period): number => interval * lengths[interval_unit];

/** Prices one term with all of the sale's coupons. Only the `first` invoice has setup and one-off charges. */
export function priceInvoice(sale: Sale, which: 'first' | 'renewal'): Invoice {
  const { sold_plan: plan, sold_addons: addons } = sale;
  const isFirst = which === 'first';
  const charges = [
    planLine(plan, sale.plan_quantity),
    ...addons
      .filter((addon) => isFirst || addon.charge_type === 'recurring')
      .map((addon) => addonLine(addon, plan)),
    ...[...(sale.plan_quantity > 0 ? [plan] : []), ...addons]
      .filter((item) => isFirst && item.setup_cost > 0)
      .map((item) => line('setup', item, 1, item.setup_cost)),
  ];

  const lines = [...charges];
  const owed = charges.map((charge) => ({ ...charge }));
  for (const coupon of sale.sold_coupons.toSorted((a, b) => turnOf(a) - turnOf(b))) {
    let discount = 0;
    if (coupon.apply_on === 'invoice_amount') discount = discountOn(sum(lines), coupon);
    for (const charge of owed.filter((item) => covers(coupon, item))) {
      const part = discountOn(charge.amount, coupon);
      charge.amount -= part;
      discount += part;
    }
    // Subtracted, because negating no discount would give -0.
    lines.push(line('discount', coupon, 1, 0 - discount));
  }
  return { lines, total: sum(lines) };
}

/** What an amount for each `period` comes to in a month. */
export function perMonth(amount: number, period: Period): number {
  return share(amount, lengths.month, lengthOf(period));
}

function planLine(plan: SoldPlan, quantity: number): InvoiceLine {
  const units =
    plan.charge_model === 'per_unit' ? Math.max(0, quantity - plan.free_quantity) : Math.min(quantity, 1);
  return line('plan', plan, units, units * plan.price);
}

/** A recurring add-on's price is for its own interval, and is charged for the length of the plan's. */
function addonLine(addon: SoldAddon, term: Period): InvoiceLine {
  const price = addon.quantity * addon.price;
  const amount = addon.charge_type === 'recurring' ? share(price, lengthOf(term), lengthOf(addon)) : price;
  return line('addon', addon, addon.quantity, amount);
}

function line(
  kind: InvoiceLine['kind'],
  item: { id: string; name: string },
  quantity: number,
  amount: number,
): InvoiceLine {
  return { kind, item_id: item.id, description: item.name, quantity, amount };
}

/** Coupons on items go before those on the invoice, and within each, amounts before percentages. */
function turnOf({ apply_on, discount_type }: SoldCoupon): number {
  return (apply_on === 'invoice_amount' ? 2 : 0) + (discount_type === 'percentage' ? 1 : 0);
}

/** Whether a coupon on items reduces this line. */
export function covers(coupon: SoldCoupon, { kind, item_id }: InvoiceLine): boolean {
  if (coupon.apply_on === 'invoice_amount' || kind === 'setup') return false;
  const constraint = kind === 'plan' ? coupon.plan_constraint : coupon.addon_constraint;
  const ids = kind === 'plan' ? coupon.plan_ids : coupon.addon_ids;
  return constraint === 'all' || (constraint === 'specific' && ids.includes(item_id));
}

function discountOn(amount: number, coupon: SoldCoupon): number {
  return coupon.discount_type === 'percentage'
    ? share(amount, Math.round((coupon.discount_percentage ?? 0) * 100), 10_000)
    : Math.min(amount, coupon.discount_amount ?? 0);
}

function sum(lines: InvoiceLine[]): number {
  return lines.reduce((total, { amount }) => total + amount, 0);
}
