import { signedIn, type Attempts } from '../Attempt';

export const searchAttempts: Attempts = {
  'GET /v2/search': { allowed: signedIn, query: 'q=nunez' },
  'GET /v2/recent': { allowed: signedIn, ignoresHoldings: true },
  'POST /v2/recent': { allowed: signedIn, body: ({ ids }) => ({ kind: 'device', id: ids.device_id }) },
};
