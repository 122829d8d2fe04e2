import { writingMembers, signedIn, type Attempts } from '../Attempt';

let numbersUsed = 0;

export const contactAttempts: Attempts = {
  'GET /v2/contacts': { allowed: signedIn },
  'POST /v2/contacts': {
    allowed: writingMembers,
    singleUse: true,
    body: ({ ids }) => ({
      customer_id: ids.customer_id,
      name: 'Max',
      phone_number: `${3125550100 + ++numbersUsed}`,
    }),
  },
  'GET /v2/contacts/{contact_id}': { allowed: signedIn },
  'PUT /v2/contacts/{contact_id}': { allowed: writingMembers, body: () => ({ name: 'Maxine' }) },
  'DELETE /v2/contacts/{contact_id}': { allowed: writingMembers, removes: true },
};
