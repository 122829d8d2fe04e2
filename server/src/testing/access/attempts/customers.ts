import { street } from '../../fixtures';
import { allStaff, signedIn, writingStaff, type Attempts } from '../Attempt';

export const customerAttempts: Attempts = {
  'GET /v2/customers': { allowed: allStaff },
  'POST /v2/customers': {
    allowed: writingStaff,
    body: () => ({
      first_name: 'Grace',
      last_name: 'Okafor',
      email: 'grace@mail.example',
      portal_access: false,
    }),
  },
  'GET /v2/customers/stats': { allowed: allStaff },
  'GET /v2/customers/{customer_id}': { allowed: signedIn },
  'PUT /v2/customers/{customer_id}': { allowed: writingStaff, body: () => ({ first_name: 'Augusta' }) },
  'GET /v2/customers/{customer_id}/addresses': { allowed: signedIn },
  'POST /v2/customers/{customer_id}/addresses': { allowed: writingStaff, body: () => street },
  'GET /v2/customers/{customer_id}/addresses/{address_id}': { allowed: signedIn },
  'PUT /v2/customers/{customer_id}/addresses/{address_id}': {
    allowed: writingStaff,
    body: () => ({ default: true }),
  },
  'DELETE /v2/customers/{customer_id}/addresses/{address_id}': { allowed: writingStaff },
};
