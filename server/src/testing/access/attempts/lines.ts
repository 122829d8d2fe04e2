import { allStaff, signedIn, writingStaff, type Attempts } from '../Attempt';

export const lineAttempts: Attempts = {
  'GET /v2/phone_lines': { allowed: signedIn },
  'GET /v2/phone_lines/stats': { allowed: allStaff },
  'GET /v2/phone_lines/{line_id}': { allowed: signedIn },
  'GET /v2/customers/{customer_id}/phone_lines': { allowed: signedIn },
  'POST /v2/customers/{customer_id}/phone_lines': {
    allowed: writingStaff,
    body: ({ ids }) => ({
      primary_number_id: ids.spare_number_id,
      ports: [ids.spare_port_id],
      e911address_id: ids.address_id,
    }),
  },
};
