import { mutation, query, type Schemas } from './operations';

export type Invoice = Schemas['Invoice'];
export type CreditNote = Schemas['CreditNote'];
export type BillingRun = Schemas['BillingRun'];
export type UnderbilledCustomer = Schemas['UnderbilledCustomer'];

const reads = ['invoices'] as const;
// What a customer owes follows from invoices, and so does whether billing has suspended them.
const writes = ['invoices', 'customers'] as const;

export const getBillingSettings = query('/v2/billing_settings', { reads: ['billing_settings', 'invoices'] });
export const updateBillingSettings = mutation('put', '/v2/billing_settings', {
  writes: ['billing_settings'],
});

export const listBillingRuns = query('/v2/billing_runs', { reads });
export const startBillingRun = mutation('post', '/v2/billing_runs', { writes: [...writes, 'subscriptions'] });

export const listInvoices = query('/v2/invoices', { reads });
export const getInvoice = query('/v2/invoices/{invoice_id}', { reads });
export const getInvoiceStats = query('/v2/invoices/stats', { reads });
export const getUpcomingInvoice = query('/v2/customers/{customer_id}/upcoming_invoice', {
  reads: ['invoices', 'subscriptions', 'billing_settings', 'tax_rates', 'addresses', 'plans'],
});
export const invoiceCustomer = mutation('post', '/v2/customers/{customer_id}/invoices', { writes });
export const refreshInvoice = mutation('post', '/v2/invoices/{invoice_id}/refresh', { writes });
export const finalizeInvoice = mutation('post', '/v2/invoices/{invoice_id}/finalize', { writes });
export const voidInvoice = mutation('post', '/v2/invoices/{invoice_id}/void', { writes });
export const writeOffInvoice = mutation('post', '/v2/invoices/{invoice_id}/write_off', { writes });
export const deleteInvoice = mutation('delete', '/v2/invoices/{invoice_id}', { writes });
export const creditInvoice = mutation('post', '/v2/invoices/{invoice_id}/credit_notes', { writes });

export const createCharge = mutation('post', '/v2/customers/{customer_id}/charges', { writes });
export const deleteCharge = mutation('delete', '/v2/charges/{charge_id}', { writes });

export const listUnderbilledCustomers = query('/v2/underbilled_customers', {
  reads: ['subscriptions', 'customers', 'phone_lines', 'phone_numbers'],
});
