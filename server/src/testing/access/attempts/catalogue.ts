import { allStaff, writingStaff, type Attempts } from '../Attempt';

export const catalogueAttempts: Attempts = {
  'GET /v2/plans': { allowed: allStaff },
  'POST /v2/plans': {
    allowed: writingStaff,
    body: () => ({ name: 'Home', price: 1499, charge_model: 'flat_fee' }),
  },
  'GET /v2/plans/{plan_id}': { allowed: allStaff },
};
