import type { InputOf, Subscription, updateSubscription } from '@patchbay/shared-api';
import { object, string, type AnyObjectSchema } from 'yup';
import { dayFromToday, dayOf, endOfDay, startOfDay, today } from '../fields/days';
import { fromCents, money, numberOrNull, requiredWhen, toCents, wholeNumber } from '../fields/numbers';
import type { Texts } from '../texts';

export interface OrderValues {
  customer_id: string;
  plan_id: string;
  plan_quantity: string;
  follows_service: boolean;
  /** Has an entry for each chosen add-on, by its id. */
  addons_custom: Record<string, { quantity: string; price: string }>;
  coupon_ids: string[];
  starts_at: string;
  trial: 'keep' | 'change' | 'remove';
  trial_end: string;
  billing_cycles: string;
}

export function orderValues(customerId = '', held?: Subscription): OrderValues {
  const addons = (held?.sold_addons ?? []).map(({ id, quantity, price }) => [
    id,
    { quantity: String(quantity), price: fromCents(price) },
  ]);
  return {
    customer_id: customerId,
    plan_id: held?.plan_id ?? '',
    plan_quantity: String(held?.plan_quantity ?? 1),
    follows_service: held?.follows_service ?? false,
    addons_custom: Object.fromEntries(addons),
    coupon_ids: held?.coupon_ids ?? [],
    starts_at: dayOf(held?.starts_at),
    trial: 'keep',
    trial_end: '',
    billing_cycles: held ? String(held.billing_cycles ?? 0) : '',
  };
}

export function orderSchema(t: Texts, held?: Subscription): AnyObjectSchema {
  const quantity = wholeNumber(t, 0).required(t('invalid.required'));
  const addon = object({ quantity, price: money(t).required(t('invalid.required')) });
  const trialEnd = dayFromToday(t).test(
    'order',
    t('order.trialBeforeStart'),
    (day, { parent }) => !day || day >= (parent.starts_at ?? ''),
  );
  return object({
    customer_id: string().required(t('order.customerRequired')),
    plan_id: string().required(t('order.planRequired')),
    plan_quantity: quantity,
    addons_custom: object().when([], (_, schema, { value: chosen = {} }) =>
      schema.shape(Object.fromEntries(Object.keys(chosen).map((id) => [id, addon]))),
    ),
    starts_at: dayFromToday(t, dayOf(held?.starts_at)),
    trial_end: requiredWhen(t, 'trial', 'change', trialEnd),
    billing_cycles: wholeNumber(t, 0),
  });
}

/** Everything but the customer, who cannot be changed. */
export function orderBody(
  values: OrderValues,
  held?: Subscription,
): InputOf<typeof updateSubscription>['body'] & { plan_id: string } {
  const addons = Object.entries(values.addons_custom).map(([id, { quantity, price }]) => [
    id,
    { quantity: Number(quantity), price: toCents(price) },
  ]);
  return {
    plan_id: values.plan_id,
    plan_quantity: Number(values.plan_quantity),
    follows_service: values.follows_service,
    addon_ids: Object.keys(values.addons_custom),
    addons_custom: Object.fromEntries(addons),
    coupon_ids: values.coupon_ids,
    billing_cycles: numberOrNull(values.billing_cycles),
    ...(values.starts_at !== dayOf(held?.starts_at) && {
      starts_at: startOfDay(values.starts_at || today()),
    }),
    ...(values.trial === 'change' && { trial_end: endOfDay(values.trial_end) }),
    ...(values.trial === 'remove' && { trial_period: 0 }),
  };
}
