import { allStaff, signedIn, writingStaff, type Attempts } from '../Attempt';

export const numberAttempts: Attempts = {
  // In a state where the holdings buy nothing: that a number has been sold is no secret.
  'GET /v2/number_inventory': { allowed: allStaff, query: 'state=NY', ignoresHoldings: true },
  'GET /v2/phone_numbers': { allowed: signedIn },
  'POST /v2/phone_numbers': {
    allowed: writingStaff,
    body: async ({ partner }) => ({ phone_number: await partner.add.numberForSale() }),
  },
  'GET /v2/phone_numbers/stats': { allowed: allStaff },
  'GET /v2/phone_numbers/{number_id}': { allowed: signedIn },
};
