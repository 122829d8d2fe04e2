import type { Addon, Coupon, Plan } from '@patchbay/shared-api';
import { formatMoney } from '@patchbay/shared-ui/core';
import type { Texts } from '../texts';

type Period = Pick<Addon, 'interval' | 'interval_unit'> & Partial<Pick<Addon, 'charge_type'>>;

export function intervalOf(t: Texts, { interval, interval_unit, charge_type }: Period): string {
  return charge_type === 'non_recurring' ? t('once') : t(`interval.${interval_unit}`, { count: interval });
}

export function planPrice(t: Texts, plan: Pick<Plan, 'price' | 'charge_model'>, currency: string): string {
  const price = formatMoney(plan.price, currency);
  return plan.charge_model === 'per_unit' ? t('pricePer', { price, unit: t('unit') }) : price;
}

export function addonPrice(
  t: Texts,
  addon: Pick<Addon, 'price' | 'usage'> & Partial<Pick<Addon, 'quantity_unit'>>,
  currency: string,
): string {
  const price = formatMoney(addon.price, currency);
  return addon.usage === 'quantity'
    ? t('pricePer', { price, unit: addon.quantity_unit ?? t('unit') })
    : price;
}

/** A coupon has no currency of its own: its amount is in that of the subscription. */
export function discountOf(
  coupon: Pick<Coupon, 'discount_amount' | 'discount_percentage'>,
  currency = 'USD',
): string {
  return coupon.discount_amount === null
    ? `${coupon.discount_percentage}%`
    : formatMoney(coupon.discount_amount, currency);
}

export function durationOf(t: Texts, coupon: Pick<Coupon, 'duration_type' | 'duration_month'>): string {
  return coupon.duration_month === null
    ? t(`duration.${coupon.duration_type}`)
    : t('coupons.months', { count: coupon.duration_month });
}
