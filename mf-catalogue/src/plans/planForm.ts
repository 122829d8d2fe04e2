import type { createPlan, InputOf, Plan } from '@patchbay/shared-api';
import { catalogueLimits, prefixPattern } from '@patchbay/shared-api/rules';
import { object, string, type AnyObjectSchema } from 'yup';
import { fromCents, money, numberOrNull, requiredWhen, toCents, wholeNumber } from '../fields/numbers';
import type { Texts } from '../texts';

type Typed =
  | 'name'
  | 'description'
  | 'price'
  | 'setup_cost'
  | 'free_quantity'
  | 'interval'
  | 'billing_cycles'
  | 'trial_period'
  | 'rate_deck_id'
  | 'included_minutes'
  | 'included_prefixes';
export type PlanValues = Record<Typed, string> & Pick<Plan, 'currency' | 'charge_model' | 'interval_unit'>;

const prefixesIn = (text = ''): string[] => text.split(/[\s,;+]+/).filter(Boolean);

export function planValues(plan?: Plan): PlanValues {
  return {
    name: plan?.name ?? '',
    description: plan?.description ?? '',
    price: plan ? fromCents(plan.price) : '',
    currency: plan?.currency ?? 'USD',
    setup_cost: plan?.setup_cost ? fromCents(plan.setup_cost) : '',
    charge_model: plan?.charge_model ?? 'flat_fee',
    free_quantity: String(plan?.free_quantity ?? 0),
    interval: String(plan?.interval ?? 1),
    interval_unit: plan?.interval_unit ?? 'month',
    billing_cycles: String(plan?.billing_cycles ?? ''),
    trial_period: String(plan?.trial_period || ''),
    rate_deck_id: plan?.rate_deck_id ?? '',
    included_minutes: String(plan?.included_minutes || ''),
    included_prefixes: plan?.included_prefixes?.join(', ') ?? '',
  };
}

export function planSchema(t: Texts): AnyObjectSchema {
  return object({
    name: string().trim().required(t('plans.nameRequired')),
    price: money(t).required(t('invalid.required')),
    setup_cost: money(t),
    free_quantity: requiredWhen(t, 'charge_model', 'per_unit', wholeNumber(t, 0)),
    interval: wholeNumber(t, 1).required(t('invalid.required')),
    billing_cycles: wholeNumber(t, 1),
    trial_period: wholeNumber(t, 0),
    included_minutes: wholeNumber(t, 0, catalogueLimits.allowance),
    included_prefixes: string().test('prefixes', t('plans.prefixesInvalid'), (text) =>
      prefixesIn(text).every((prefix) => prefixPattern.test(prefix)),
    ),
  });
}

export function planBody(values: PlanValues): InputOf<typeof createPlan>['body'] {
  return {
    ...values,
    description: values.description.trim() || null,
    price: toCents(values.price),
    setup_cost: toCents(values.setup_cost),
    free_quantity: values.charge_model === 'per_unit' ? Number(values.free_quantity) : 0,
    interval: Number(values.interval),
    billing_cycles: numberOrNull(values.billing_cycles),
    trial_period: Number(values.trial_period),
    rate_deck_id: values.rate_deck_id || null,
    included_minutes: Number(values.included_minutes),
    included_prefixes: prefixesIn(values.included_prefixes),
  };
}
