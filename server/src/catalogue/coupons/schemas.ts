import {
  catalogueLimits,
  couponConstraints,
  couponDurations,
  couponTargets,
  discountTypes,
  limits,
} from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import { entity, nullable, object, oneOf, partial, timestamp } from '../../core/schema';
import { cents, countFrom, Description, ids, Status } from '../fields';

const required = {
  name: Type.String({ maxLength: limits.name }),
  code: Type.String({ maxLength: catalogueLimits.couponCode, description: 'Unique, whatever its case' }),
};

/** What a coupon takes off, and for how long. */
export const discountFields = {
  discount_type: oneOf(discountTypes),
  discount_amount: nullable(cents()),
  discount_percentage: nullable(Type.Number({ minimum: 0, maximum: 100, description: 'To two decimals' })),
  apply_on: oneOf(couponTargets),
  plan_constraint: oneOf(couponConstraints),
  plan_ids: ids(1000),
  addon_constraint: oneOf(couponConstraints),
  addon_ids: ids(1000),
  duration_type: oneOf(couponDurations),
  duration_month: nullable(countFrom(1, 'Counted from the first invoice that it reduces')),
};

const optional = {
  ...discountFields,
  description: Description,
  max_redemptions: nullable(
    Type.Integer({ minimum: 0, maximum: catalogueLimits.allowance, description: 'Null is unlimited' }),
  ),
  valid_till: nullable(timestamp()),
  meta_data: Type.Unsafe<Record<string, string | null>>({
    type: 'object',
    additionalProperties: { type: ['string', 'null'], maxLength: 500 },
    maxProperties: 50,
    description: 'Notes of your own. Null removes one',
  }),
};

export const CouponFields = object({ ...required, ...optional });
export type CouponFields = Static<typeof CouponFields>;

export const Coupon = object({
  ...entity,
  ...CouponFields.properties,
  status: Status,
  redemptions: Type.Integer(),
  availability: oneOf(['redeemable', 'expired', 'used_up', 'archived']),
});
export type Coupon = Static<typeof Coupon>;

export const NewCoupon = object({ ...required, ...partial(optional).properties });
export type NewCoupon = Static<typeof NewCoupon>;

export const CouponChanges = partial({ ...CouponFields.properties, status: Status });
export type CouponChanges = Static<typeof CouponChanges>;
