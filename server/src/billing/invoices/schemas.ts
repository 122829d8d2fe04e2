import {
  chargeKinds,
  invoiceStatuses,
  invoiceWarnings,
  taxCategories,
  usageMeters,
} from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import { entity, id, nullable, object, oneOf, partial, timestamp } from '../../core/schema';
import { inCents } from '../money';

export const InvoiceLine = object({
  kind: oneOf([...chargeKinds, 'usage', 'credited'], {
    description:
      'A negative `proration` gives back unused time, and a positive one charges for the rest of a term. `credited` takes back unused time that a credit note has given already',
  }),
  description: Type.String({
    description: "The name of the plan, add-on or coupon, or a one-off charge's text",
  }),
  quantity: Type.Integer({ description: 'Units, or for usage how many calls or faxes' }),
  amount: inCents(),
  period_start: nullable(timestamp()),
  period_end: nullable(timestamp()),
  month: nullable(Type.String({ description: "Of usage, as 2026-03, in the customer's zone" })),
  meter: nullable(oneOf(usageMeters)),
  subscription_id: nullable(id()),
  charge_id: nullable({ ...id(), description: 'Of a one-off charge' }),
});
export type InvoiceLine = Static<typeof InvoiceLine>;

export const TaxLine = object({
  name: Type.String(),
  authority: Type.String(),
  base: inCents('What a percentage was taken of'),
  categories: Type.Array(oneOf(taxCategories), { description: 'The kinds of charge in that' }),
  amount: inCents(),
});
export type TaxLine = Static<typeof TaxLine>;

export const BillTo = object({
  name: Type.String(),
  account_number: Type.String(),
  email: Type.String(),
  type: oneOf(['personal', 'business']),
  language: oneOf(['en', 'es']),
  timezone: Type.String(),
  address: nullable(
    object({
      street_num: Type.String(),
      street_name: Type.String(),
      address_type: nullable(Type.String()),
      address_type_num: nullable(Type.String()),
      city: Type.String(),
      state: nullable(Type.String()),
      postal_code: Type.String(),
      country: Type.String(),
    }),
  ),
});
export type BillTo = Static<typeof BillTo>;

export const Seller = object({
  name: Type.String(),
  details: nullable(Type.String()),
  note: nullable(Type.String()),
});
export type Seller = Static<typeof Seller>;

const amounts = {
  currency: Type.String(),
  lines: Type.Array(InvoiceLine),
  subtotal: inCents('The sum of the lines'),
  taxes: Type.Array(TaxLine),
  tax: inCents(),
  is_tax_known: Type.Boolean({ description: 'False when no tax rate covers the address, or there is none' }),
  total: inCents('When negative, it is credit for the customer'),
};

export const Invoice = object({
  ...entity,
  customer_id: id(),
  customer_name: Type.String(),
  number: nullable(Type.String({ description: 'Given when it is finalized' })),
  sequence: nullable(Type.Integer({ description: "The number's counter, which has no gaps" })),
  status: oneOf(invoiceStatuses),
  is_overdue: Type.Boolean(),
  bill_to: BillTo,
  seller: Seller,
  ...amounts,
  amount_credited: inCents('By its credit notes'),
  amount_paid: inCents('By its own payments, less refunds'),
  amount_due: inCents("After those, and after the customer's credit from other invoices"),
  warnings: Type.Array(oneOf(invoiceWarnings), { description: 'Only a draft has any' }),
  warning_count: Type.Integer(),
  issued_at: nullable(timestamp()),
  due_at: nullable(timestamp()),
  voided_at: nullable(timestamp()),
});
export type Invoice = Static<typeof Invoice>;

export const UpcomingInvoice = object({
  ...amounts,
  is_billing_on: Type.Boolean(),
  unrated_calls: Type.Integer({ description: 'Calls that are left out because they have no rate' }),
});
export type UpcomingInvoice = Static<typeof UpcomingInvoice>;

export const Finalizing = partial({
  total: inCents('The total that was reviewed. If taxes have changed it since, the answer is 409'),
});
