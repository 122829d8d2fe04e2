import { allStaff, signedIn, writingStaff, type Attempts } from '../Attempt';

const period = `from=2020-01-01&to=2099-12-31`;

export const documentAttempts: Attempts = {
  'POST /v2/tax_rates': {
    allowed: writingStaff,
    body: () => ({ state: 'OK', descript: 'Sales tax', reportto: 'State', percent: 5 }),
  },
  'PUT /v2/tax_rates/{tax_rate_id}': { allowed: writingStaff, body: () => ({ percent: 6 }) },
  'DELETE /v2/tax_rates/{tax_rate_id}': { allowed: writingStaff },
  'GET /v2/tax_exemptions': { allowed: allStaff },
  'POST /v2/customers/{customer_id}/tax_exemptions': {
    allowed: writingStaff,
    body: () => ({ authority: null, reference: 'Certificate 12' }),
  },
  'DELETE /v2/tax_exemptions/{exemption_id}': { allowed: writingStaff },
  'GET /v2/tax_report': { allowed: allStaff, query: period },
  'GET /v2/tax_report/file': { allowed: allStaff, query: period },
  'GET /v2/accounting_export': { allowed: allStaff, query: `${period}&product=csv` },
  'GET /v2/invoices/{invoice_id}/pdf': { allowed: signedIn },
  'GET /v2/invoices/{invoice_id}/calls': { allowed: signedIn },
  'GET /v2/invoices/{invoice_id}/mailings': { allowed: allStaff },
  'POST /v2/invoices/{invoice_id}/send': { allowed: writingStaff, body: () => ({}) },
  'GET /v2/credit_notes/{credit_note_id}/pdf': { allowed: signedIn },
  'POST /v2/credit_notes/{credit_note_id}/send': { allowed: writingStaff, body: () => ({}) },
};
