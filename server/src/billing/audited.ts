import { sql } from 'kysely';
import { audited, nameFrom, searchIn } from '../audit/audited';
import { choice, money, reference, time } from '../audit/fields';

export const billingRecords = [
  audited('billing_settings', {
    kind: 'Billing settings',
    noun: 'billing settings',
    unnamed: 'the billing settings',
    fields: {
      starts_at: time('Billing starts'),
      due_days: 'Days to pay',
      number_prefix: 'Number prefix',
      seller_details: 'Your address and tax id',
      invoice_note: 'Note on invoices',
      schedule: choice('Billing runs', { off: 'By hand', monthly: 'Monthly', daily: 'Daily' }),
      run_day: 'Day of the month',
      auto_finalize: 'Finalize drafts without warnings',
      mail_invoices: 'Mail invoices',
      next_run_at: null,
    },
  }),
  audited('billing_runs', {
    kind: 'Billing runs',
    noun: 'billing run',
    unnamed: 'a billing run',
    fields: {
      finalize: 'Finalize drafts without warnings',
      ...{ status: null, as_of: null, is_scheduled: null, last_customer: null },
      ...{ customers: null, checked: null, created: null, finalized: null },
    },
  }),
  audited('invoices', {
    kind: 'Invoices',
    noun: 'invoice',
    name: nameFrom('number'),
    link: ({ id }) => ({ page: 'invoice', id }),
    search: searchIn('invoices'),
    fields: {
      status: choice('Status', {
        draft: 'Draft',
        open: 'Open',
        paid: 'Paid',
        void: 'Void',
        uncollectible: 'Uncollectible',
      }),
      due_at: time('Due'),
      amount_due: money('Amount due'),
      ...{
        currency: null,
        sequence: null,
        number: null,
        bill_to: null,
        seller: null,
        lines: null,
        taxes: null,
      },
      ...{
        tax_bases: null,
        is_tax_known: null,
        fee_months: null,
        warnings: null,
        subtotal: null,
        tax: null,
        total: null,
      },
      ...{ amount_credited: null, amount_paid: null, issued_at: null, written_off_at: null, voided_at: null },
    },
  }),
  audited('charges', {
    kind: 'One-off charges',
    noun: 'one-off charge',
    name: nameFrom('description'),
    search: sql`select id, search_key(description) as search from charges where kind = 'one_off'`,
    fields: {
      quantity: 'Quantity',
      amount: money('Amount'),
      ...{
        description: null,
        invoice_id: null,
        subscription_id: null,
        key: null,
        position: null,
        currency: null,
      },
      ...{ kind: null, tax_bases: null, due_at: null, period_end: null },
    },
  }),
  audited('credit_notes', {
    kind: 'Credit notes',
    noun: 'credit note',
    name: nameFrom('number'),
    link: ({ invoice_id }) => ({ page: 'invoice', id: invoice_id }),
    search: searchIn('credit_notes', 'number'),
    fields: {
      invoice_id: reference('Invoice', 'invoices'),
      reason: 'Reason',
      total: money('Amount'),
      ...{ sequence: null, number: null, currency: null, taxes: null, subtotal: null, tax: null },
    },
  }),
];
