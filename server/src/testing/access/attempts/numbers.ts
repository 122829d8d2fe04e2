import { street } from '../../fixtures';
import { allStaff, signedIn, writingMembers, writingStaff, type Attempts } from '../Attempt';

export const numberAttempts: Attempts = {
  // In a state where the holdings buy nothing: that a number has been sold is no secret.
  'GET /v2/number_inventory': { allowed: allStaff, query: 'state=NY', ignoresHoldings: true },
  'GET /v2/lookup/rate_centers/{type}': { allowed: allStaff, query: 'state=NY', ignoresHoldings: true },
  'GET /v2/phone_numbers': { allowed: signedIn },
  'POST /v2/phone_numbers': {
    allowed: writingStaff,
    body: async ({ partner }) => ({ phone_number: await partner.add.numberForSale() }),
  },
  'GET /v2/phone_numbers/stats': { allowed: allStaff },
  'GET /v2/phone_numbers/{number_id}': { allowed: signedIn },
  'PUT /v2/phone_numbers/{number_id}': {
    // What only staff may change is tried in numbers/settings.test.ts.
    allowed: writingMembers,
    body: () => ({ friendly_name: 'Front desk' }),
  },
  'DELETE /v2/phone_numbers/{number_id}': { allowed: writingStaff },
  'POST /v2/phone_numbers/{number_id}/assign': {
    allowed: writingStaff,
    body: ({ ids }) => ({ customer_id: ids.customer_id, phone_line_id: ids.line_id }),
  },
  'POST /v2/phone_numbers/{number_id}/disconnect': { allowed: writingStaff },
  'POST /v2/phone_numbers/{number_id}/cnam_listing': { allowed: writingStaff },
  'GET /v2/customers/{customer_id}/emergency_updates': { allowed: signedIn },
  'POST /v2/phone_numbers/{number_id}/emergency_address/check': {
    allowed: writingMembers,
    body: () => street,
  },
  'POST /v2/phone_numbers/{number_id}/emergency_address': {
    allowed: writingMembers,
    body: () => ({ ...street, street_num: '700' }),
  },
  'GET /v2/phone_numbers/{number_id}/assignments': { allowed: allStaff },
  'POST /v2/customers/{customer_id}/external_numbers': {
    allowed: writingStaff,
    body: () => ({ phone_number: '(907) 555-0142' }),
  },
  'GET /v2/phone_numbers/impact/disconnect': { allowed: allStaff, query: 'ids={number_id}' },
  'GET /v2/phone_numbers/impact/delete': { allowed: allStaff, query: 'ids={number_id}' },
  'GET /v2/phone_numbers/impact/suspend': { allowed: allStaff, query: 'ids={number_id}' },
};
