/** Stripe's minimum, in cents. In some currencies its own is higher, and it says so. */
export const minimumOnlinePayment = 50;

export const overdueLimits = { reminders: 6, days: 365, noticeDays: 60 };

export const agingBuckets = ['current', 'days_1_30', 'days_31_60', 'days_61_90', 'over_90'] as const;

/** What a reseller's webhook endpoint must be sent. */
export const stripeEvents = [
  'checkout.session.completed',
  'checkout.session.async_payment_succeeded',
  'checkout.session.async_payment_failed',
  'checkout.session.expired',
  'charge.refunded',
  'charge.dispute.created',
  'charge.dispute.closed',
] as const;
