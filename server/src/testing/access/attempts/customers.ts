import { street } from '../../fixtures';
import { allStaff, signedIn, writingMembers, writingStaff, type Attempts } from '../Attempt';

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
  'DELETE /v2/customers/{customer_id}': { allowed: writingStaff },
  'POST /v2/customers/{customer_id}/welcome_email': { allowed: writingStaff },
  'GET /v2/customers/{customer_id}/addresses': { allowed: signedIn },
  'POST /v2/customers/{customer_id}/addresses': { allowed: writingStaff, body: () => street },
  'GET /v2/customers/{customer_id}/addresses/{address_id}': { allowed: signedIn },
  'PUT /v2/customers/{customer_id}/addresses/{address_id}': {
    allowed: writingStaff,
    body: () => ({ default: true }),
  },
  'DELETE /v2/customers/{customer_id}/addresses/{address_id}': { allowed: writingStaff },
  'POST /v2/customers/{customer_id}/addresses/{address_id}/move_e911': {
    allowed: writingStaff,
    body: ({ ids }) => ({ e911address_id: ids.address_id }),
  },
  'GET /v2/customers/{customer_id}/notes': { allowed: allStaff },
  'POST /v2/customers/{customer_id}/notes': { allowed: writingStaff, body: () => ({ body: 'Called.' }) },
  'PUT /v2/customers/{customer_id}/notes/{note_id}': {
    allowed: writingStaff,
    body: () => ({ body: 'Called.' }),
  },
  'DELETE /v2/customers/{customer_id}/notes/{note_id}': { allowed: writingStaff },
  'GET /v2/customers/{customer_id}/international_calling': { allowed: allStaff },
  'PUT /v2/customers/{customer_id}/international_calling': {
    allowed: writingStaff,
    body: () => ({ daily_minutes: 60 }),
  },
  'GET /v2/customers/{customer_id}/emergency_contacts': { allowed: signedIn },
  'PUT /v2/customers/{customer_id}/emergency_contacts': {
    allowed: writingMembers,
    body: () => ({ emails: ['desk@mail.example'] }),
  },
  'GET /v2/tax_rates': { allowed: allStaff },
  'PUT /v2/tax_rates': {
    allowed: writingStaff,
    body: () => ({ rates: [{ zipcode: '787', descript: 'Sales tax', reportto: 'State', percent: 5 }] }),
  },
  'GET /v2/ext/csi/lookup': { allowed: allStaff, query: 'zipcode=78701&amount=1000', ignoresHoldings: true },
  'GET /v2/customers/impact/delete': { allowed: allStaff, query: 'ids={customer_id}' },
  'GET /v2/customers/impact/disable': { allowed: allStaff, query: 'ids={customer_id}' },
  'GET /v2/customers/impact/suspend': { allowed: allStaff, query: 'ids={customer_id}' },
  'GET /v2/addresses/impact/delete': { allowed: allStaff, query: 'ids={address_id}' },
};
