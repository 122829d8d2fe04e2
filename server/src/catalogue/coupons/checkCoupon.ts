import { hasAtMostDecimals } from '@patchbay/shared-api/rules';
import { invalid, type FieldErrors } from '../../core/http/Problem';
import type { CouponFields } from './schemas';

/** Refuses a coupon that lacks what its choices call for, and clears what they leave no use for. */
export function checkCoupon(given: CouponFields): CouponFields {
  const coupon = withoutUnused(given);
  const { discount_percentage: percentage } = coupon;
  const faults: FieldErrors = {};
  if (!coupon.name) faults.name = 'A descriptive coupon name is required.';
  if (!coupon.code) faults.code = 'A coupon code is required.';

  if (coupon.discount_type === 'fixed_amount') {
    if (coupon.discount_amount === null) faults.discount_amount = 'Give the amount to take off.';
  } else if (percentage === null || !hasAtMostDecimals(percentage, 2)) {
    faults.discount_percentage = 'Give the percentage to take off, with at most two decimals.';
  }

  const coversNothing = coupon.plan_constraint === 'none' && coupon.addon_constraint === 'none';
  if (coupon.apply_on === 'each_specified_item' && coversNothing) {
    faults.plan_constraint = 'Choose the plans or add-ons that it applies to.';
  }
  if (coupon.plan_constraint === 'specific' && coupon.plan_ids.length === 0) {
    faults.plan_ids = 'Choose at least one plan.';
  }
  if (coupon.addon_constraint === 'specific' && coupon.addon_ids.length === 0) {
    faults.addon_ids = 'Choose at least one add-on.';
  }
  if (coupon.duration_type === 'limited_period' && coupon.duration_month === null) {
    faults.duration_month = 'Say for how many months it lasts.';
  }

  if (Object.keys(faults).length > 0) throw invalid(faults);
  return coupon;
}

function withoutUnused(coupon: CouponFields): CouponFields {
  const isPerItem = coupon.apply_on === 'each_specified_item';
  const plan_constraint = isPerItem ? coupon.plan_constraint : 'none';
  const addon_constraint = isPerItem ? coupon.addon_constraint : 'none';
  return {
    ...coupon,
    name: coupon.name.trim(),
    code: coupon.code.trim(),
    discount_amount: coupon.discount_type === 'fixed_amount' ? coupon.discount_amount : null,
    discount_percentage: coupon.discount_type === 'percentage' ? coupon.discount_percentage : null,
    plan_constraint,
    plan_ids: plan_constraint === 'specific' ? coupon.plan_ids : [],
    addon_constraint,
    addon_ids: addon_constraint === 'specific' ? coupon.addon_ids : [],
    duration_month: coupon.duration_type === 'limited_period' ? coupon.duration_month : null,
    meta_data: Object.fromEntries(Object.entries(coupon.meta_data).filter(([, note]) => note !== null)),
  };
}
