import { mutation, query, type Schemas } from './operations';

export type Payment = Schemas['Payment'];

const reads = ['invoices'] as const;
const writes = ['invoices', 'customers'] as const;

export const listPayments = query('/v2/payments', { reads });
export const recordPayment = mutation('post', '/v2/invoices/{invoice_id}/payments', { writes });
export const refundPayment = mutation('post', '/v2/payments/{payment_id}/refund', { writes });

export const getStripeAccount = query('/v2/partner/stripe', { reads: ['billing_settings'] });
export const connectStripe = mutation('put', '/v2/partner/stripe', { writes: ['billing_settings'] });
export const disconnectStripe = mutation('delete', '/v2/partner/stripe', { writes: ['billing_settings'] });
export const startCheckout = mutation('post', '/v2/invoices/{invoice_id}/checkout', { writes });
export const confirmCheckout = mutation('post', '/v2/invoices/{invoice_id}/checkout/confirm', { writes });

export const getStanding = query('/v2/customers/{customer_id}/standing', {
  reads: ['invoices', 'customers', 'billing_settings'],
});
export const listAging = query('/v2/aging', { reads });
export const getOverdueSettings = query('/v2/overdue_settings', { reads: ['billing_settings'] });
export const updateOverdueSettings = mutation('put', '/v2/overdue_settings', {
  writes: ['billing_settings', 'invoices'],
});
