import type { Coupon, createCoupon, InputOf } from '@patchbay/shared-api';
import { catalogueLimits } from '@patchbay/shared-api/rules';
import { array, object, string, type AnyObjectSchema, type Schema } from 'yup';
import { dayFromToday, dayOf, endOfDay } from '../fields/days';
import {
  decimal,
  fromCents,
  money,
  numberOrNull,
  requiredWhen,
  toCents,
  wholeNumber,
} from '../fields/numbers';
import type { Texts } from '../texts';

type Typed =
  | 'name'
  | 'code'
  | 'description'
  | 'discount_amount'
  | 'discount_percentage'
  | 'duration_month'
  | 'max_redemptions'
  | 'valid_till';
type Chosen =
  | 'discount_type'
  | 'apply_on'
  | 'plan_constraint'
  | 'plan_ids'
  | 'addon_constraint'
  | 'addon_ids'
  | 'duration_type';
export type CouponValues = Record<Typed, string> & Pick<Coupon, Chosen>;

export function couponValues(coupon?: Coupon): CouponValues {
  return {
    name: coupon?.name ?? '',
    code: coupon?.code ?? '',
    description: coupon?.description ?? '',
    discount_type: coupon?.discount_type ?? 'fixed_amount',
    discount_amount: typeof coupon?.discount_amount === 'number' ? fromCents(coupon.discount_amount) : '',
    discount_percentage: String(coupon?.discount_percentage ?? ''),
    apply_on: coupon?.apply_on ?? 'invoice_amount',
    plan_constraint: coupon?.plan_constraint ?? 'none',
    plan_ids: coupon?.plan_ids ?? [],
    addon_constraint: coupon?.addon_constraint ?? 'none',
    addon_ids: coupon?.addon_ids ?? [],
    duration_type: coupon?.duration_type ?? 'forever',
    duration_month: String(coupon?.duration_month ?? ''),
    max_redemptions: String(coupon?.max_redemptions ?? ''),
    valid_till: dayOf(coupon?.valid_till),
  };
}

export function couponSchema(t: Texts, coupon?: Coupon): AnyObjectSchema {
  const perItem = (constraint: string) => (target: string, given: string) =>
    target === 'each_specified_item' && given === constraint;
  const idsFor = (constraint: string): Schema =>
    array().when(['apply_on', constraint], {
      is: perItem('specific'),
      then: (ids) => ids.min(1, t('coupons.chooseOne')),
    });
  return object({
    name: string().trim().required(t('coupons.nameRequired')),
    code: string().trim().required(t('invalid.required')),
    discount_amount: requiredWhen(t, 'discount_type', 'fixed_amount', money(t)),
    discount_percentage: requiredWhen(t, 'discount_type', 'percentage', decimal(t, 2, 100)),
    plan_constraint: string().when(['apply_on', 'addon_constraint'], {
      is: perItem('none'),
      then: (constraint) => constraint.notOneOf(['none'], t('coupons.coversNothing')),
    }),
    plan_ids: idsFor('plan_constraint'),
    addon_ids: idsFor('addon_constraint'),
    duration_month: requiredWhen(t, 'duration_type', 'limited_period', wholeNumber(t, 1)),
    max_redemptions: wholeNumber(t, 0, catalogueLimits.allowance),
    valid_till: dayFromToday(t, dayOf(coupon?.valid_till)),
  });
}

export function couponBody(
  { valid_till, ...values }: CouponValues,
  coupon?: Coupon,
): InputOf<typeof createCoupon>['body'] {
  const isFixed = values.discount_type === 'fixed_amount';
  return {
    ...values,
    description: values.description.trim() || null,
    discount_amount: isFixed ? toCents(values.discount_amount) : null,
    discount_percentage: isFixed ? null : Number(values.discount_percentage),
    duration_month: values.duration_type === 'limited_period' ? Number(values.duration_month) : null,
    max_redemptions: numberOrNull(values.max_redemptions),
    ...(valid_till !== dayOf(coupon?.valid_till) && { valid_till: valid_till ? endOfDay(valid_till) : null }),
  };
}
