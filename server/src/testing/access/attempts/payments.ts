import { afterAll } from '@jest/globals';
import { startStripe } from '../../../billing/stripe/testing/standIn';
import { allStaff, signedIn, writingMembers, writingStaff, type Attempts } from '../Attempt';

export const stripe = await startStripe();
afterAll(stripe.close);

const keys = { api_key: 'sk_test_good', webhook_secret: 'whsec_walk' };

/** It admits a signature and no person, and is tried in the tests of Stripe. */
export const stripeWebhook = 'POST /v2/stripe_events/{partner_id}';

export const paymentAttempts: Attempts = {
  'GET /v2/payments': { allowed: signedIn },
  'POST /v2/invoices/{invoice_id}/payments': {
    allowed: writingStaff,
    body: () => ({ amount: 100, method: 'check' }),
  },
  'POST /v2/payments/{payment_id}/refund': { allowed: writingStaff, body: () => ({ amount: 100 }) },
  'GET /v2/partner/stripe': { allowed: allStaff, ignoresHoldings: true },
  'PUT /v2/partner/stripe': { allowed: writingStaff, body: () => keys },
  'DELETE /v2/partner/stripe': { allowed: writingStaff },
  'POST /v2/invoices/{invoice_id}/checkout': {
    allowed: writingMembers,
    async body({ partner }) {
      await partner.staff.put('/v2/partner/stripe', keys);
      return {};
    },
  },
  'POST /v2/invoices/{invoice_id}/checkout/confirm': { allowed: writingMembers, body: () => ({}) },
  'GET /v2/aging': { allowed: allStaff },
  'GET /v2/overdue_settings': { allowed: allStaff, ignoresHoldings: true },
  'PUT /v2/overdue_settings': { allowed: writingStaff, body: () => ({ reminder_days: [3] }) },
  'GET /v2/customers/{customer_id}/standing': { allowed: signedIn },
};
