import { signedIn, writingStaff, type Attempts } from '../Attempt';

export const paymentAttempts: Attempts = {
  'GET /v2/payments': { allowed: signedIn },
  'POST /v2/invoices/{invoice_id}/payments': {
    allowed: writingStaff,
    body: () => ({ amount: 100, method: 'check' }),
  },
  'POST /v2/payments/{payment_id}/refund': { allowed: writingStaff, body: () => ({ amount: 100 }) },
};
