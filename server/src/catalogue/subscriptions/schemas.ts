import { subscriptionStatuses } from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import { totals } from '../../core/list/schemas';
import { entity, id, nullable, object, oneOf, partial, timestamp } from '../../core/schema';
import { cents, countFrom, Currency, ids } from '../fields';
import { EarlierPlan, SoldAddon, SoldCoupon, SoldPlan } from '../pricing/sold';

const mostAddons = 50;
const Custom = partial({ quantity: countFrom(0, '0 drops the add-on'), price: cents() });

const optional = {
  plan_quantity: countFrom(0, '1 unless given'),
  follows_service: Type.Boolean({
    description:
      "Keeps the quantities of a per-unit plan and of number add-ons equal to the customer's seats and numbers in service",
  }),
  addon_ids: ids(mostAddons),
  addons_custom: Type.Unsafe<Record<string, Static<typeof Custom>>>({
    type: 'object',
    additionalProperties: Custom,
    maxProperties: mostAddons,
    description: 'By the id of an add-on in `addon_ids`',
  }),
  coupon_ids: ids(10),
  coupon_id: Type.String({ format: 'uuid', description: 'In place of `coupon_ids`, for one coupon' }),
  starts_at: timestamp(),
  trial_end: nullable(timestamp()),
  trial_period: countFrom(0, "In days, where there is no `trial_end`. 0 removes the plan's trial"),
  billing_cycles: nullable(countFrom(0, "0 renews for ever, and null takes the plan's")),
};

export const NewSubscription = object({ customer_id: id(), plan_id: id(), ...partial(optional).properties });
export type NewSubscription = Static<typeof NewSubscription>;

export const SubscriptionChanges = partial({ plan_id: id(), ...optional });
export type SubscriptionChanges = Static<typeof SubscriptionChanges>;

export const Cancellation = partial({
  end_of_term: Type.Boolean({ description: 'Ends it when its next invoice is due, and not at once' }),
});

export const Subscription = object({
  ...entity,
  status: oneOf(subscriptionStatuses),
  customer_id: id(),
  customer_name: Type.String(),
  plan_id: id(),
  plan_name: Type.String({ description: 'What the plan is called now' }),
  plan_quantity: Type.Integer(),
  follows_service: optional.follows_service,
  addon_ids: Type.Array(id()),
  coupon_ids: Type.Array(id()),
  currency: Currency,
  monthly_amount: Type.Integer({ description: 'In cents. It is charged only while the status is `active`' }),
  sold_plan: SoldPlan,
  plan_starts_at: nullable(
    Type.String({
      format: 'date-time',
      description:
        'After a change of plan: when this one starts. With another interval, that is when the paid term ends',
    }),
  ),
  earlier_plans: Type.Array(EarlierPlan),
  sold_addons: Type.Array(SoldAddon),
  sold_coupons: Type.Array(SoldCoupon),
  starts_at: timestamp(),
  trial_end: nullable(timestamp()),
  billing_cycles: nullable(
    Type.Integer({ description: 'Counted from the start of this plan. Null renews for ever' }),
  ),
  cancelled_at: nullable(timestamp()),
  ends_at: nullable(timestamp()),
});
export type Subscription = Static<typeof Subscription>;

const Invoice = object({
  date: nullable(
    Type.String({ format: 'date-time', description: 'Null if the subscription ends before it' }),
  ),
  lines: Type.Array(
    object({
      kind: oneOf(['plan', 'addon', 'setup', 'discount']),
      item_id: id(),
      description: Type.String(),
      quantity: Type.Integer(),
      amount: Type.Integer({ description: 'In cents, and negative for a discount' }),
    }),
  ),
  total: Type.Integer(),
});

export const Estimate = object({ currency: Currency, first_invoice: Invoice, renewal: Invoice });
export type Estimate = Static<typeof Estimate>;

export const SubscriptionStats = totals(...subscriptionStatuses);
