import { billingLimits, paymentMethods } from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import { calendarDate } from '../../core/calendarDate';
import { entity, id, nullable, object, oneOf, partial, text } from '../../core/schema';
import { inCents, positiveCents } from '../money';

const Reference = nullable({ ...text(billingLimits.line), description: "Such as a check's number" });

export const Payment = object({
  ...entity,
  customer_id: id(),
  customer_name: Type.String(),
  invoice_id: id(),
  invoice_number: Type.String(),
  currency: Type.String(),
  method: oneOf(paymentMethods),
  reference: Reference,
  amount: inCents(),
  amount_refunded: inCents('Refunded, bounced, or withdrawn over a dispute'),
  payment_intent: nullable(Type.String({ description: "Stripe's id, if it was paid online" })),
  is_disputed: Type.Boolean(),
  received_on: calendarDate(),
});
export type Payment = Static<typeof Payment>;

export const NewPayment = object({
  amount: positiveCents("What exceeds the amount due becomes the customer's credit"),
  method: oneOf(paymentMethods),
  ...partial({ reference: Reference, received_on: calendarDate() }).properties,
});
export type NewPayment = Static<typeof NewPayment>;

export const Refund = object({
  amount: positiveCents(),
  amount_refunded: Type.Optional(
    inCents(
      'How much had been taken back when you looked. If that has changed, the answer is 409, so a second try refunds nothing twice',
    ),
  ),
});
export type Refund = Static<typeof Refund>;
