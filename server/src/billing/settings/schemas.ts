import { billingLimits, runSchedules } from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import { nullable, object, oneOf, partial, text, timestamp } from '../../core/schema';

const chosen = {
  starts_at: nullable({
    ...timestamp(),
    description: 'Terms and calls that begin before this are never billed. Null while billing is off',
  }),
  due_days: Type.Integer({ minimum: 0, maximum: billingLimits.dueDays }),
  number_prefix: Type.String({
    maxLength: billingLimits.numberPrefix,
    pattern: '^([A-Za-z][A-Za-z0-9/-]*)?$',
  }),
  seller_details: nullable(text(billingLimits.paragraph)),
  invoice_note: nullable(text(billingLimits.paragraph)),
  schedule: oneOf(runSchedules),
  run_day: Type.Integer({
    minimum: 1,
    maximum: billingLimits.lastRunDay,
    description: 'Of a monthly schedule',
  }),
  auto_finalize: Type.Boolean({ description: 'A scheduled run finalizes the drafts that have no warning' }),
  mail_invoices: Type.Boolean({ description: 'Invoices and credit notes are mailed as they are issued' }),
};

export const BillingSettings = object({
  ...chosen,
  next_run_at: nullable(timestamp()),
  is_start_fixed: Type.Boolean({ description: 'There is an invoice, so `starts_at` cannot change' }),
});
export type BillingSettings = Static<typeof BillingSettings>;

export const BillingSettingsChanges = partial(chosen);
export type BillingSettingsChanges = Static<typeof BillingSettingsChanges>;
