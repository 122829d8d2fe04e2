import { allStaff, signedIn, writingStaff, type Attempt, type Attempts } from '../Attempt';

const action: Attempt = { allowed: writingStaff, body: () => ({}) };

export const invoiceAttempts: Attempts = {
  'GET /v2/billing_settings': { allowed: allStaff },
  'PUT /v2/billing_settings': { allowed: writingStaff, body: () => ({ due_days: 30 }) },
  'GET /v2/billing_runs': { allowed: allStaff },
  'POST /v2/billing_runs': { ...action, state: 'billing' },
  'GET /v2/billing_runs/{run_id}': { allowed: allStaff },
  'GET /v2/invoices': { allowed: signedIn },
  'GET /v2/invoices/stats': { allowed: allStaff },
  'GET /v2/invoices/{invoice_id}': { allowed: signedIn },
  'DELETE /v2/invoices/{invoice_id}': { allowed: writingStaff, state: 'draft' },
  'POST /v2/invoices/{invoice_id}/refresh': { ...action, state: 'draft' },
  'POST /v2/invoices/{invoice_id}/finalize': { ...action, state: 'draft' },
  'POST /v2/invoices/{invoice_id}/void': action,
  'POST /v2/invoices/{invoice_id}/write_off': action,
  'POST /v2/customers/{customer_id}/invoices': { ...action, state: 'billing' },
  'GET /v2/customers/{customer_id}/upcoming_invoice': { allowed: allStaff },
  'GET /v2/charges': { allowed: allStaff },
  'POST /v2/customers/{customer_id}/charges': {
    allowed: writingStaff,
    state: 'billing',
    body: () => ({ description: 'Site visit', price: 9900 }),
  },
  'DELETE /v2/charges/{charge_id}': { allowed: writingStaff },
  'GET /v2/credit_notes': { allowed: signedIn },
  'POST /v2/invoices/{invoice_id}/credit_notes': {
    allowed: writingStaff,
    body: () => ({ amount: 100, reason: 'Outage' }),
  },
  'GET /v2/underbilled_customers': { allowed: allStaff },
};
