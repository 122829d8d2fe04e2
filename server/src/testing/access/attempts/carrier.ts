import { afterAll } from '@jest/globals';
import { startStandIn } from '../../../numbers/carrier/telnyx/testing/standIn';
import { allStaff, writingStaff, type Attempts } from '../Attempt';

export const telnyx = await startStandIn();
afterAll(telnyx.stop);

const { key: api_key, connections } = telnyx.addAccount();
const account = { api_key, connection_id: connections[0].id };

export const carrierAttempts: Attempts = {
  'GET /v2/partner/carrier': { allowed: allStaff, ignoresHoldings: true },
  'PUT /v2/partner/carrier': { allowed: writingStaff, body: () => account },
  'DELETE /v2/partner/carrier': { allowed: writingStaff },
  'POST /v2/partner/carrier/check': { allowed: writingStaff, body: () => ({ api_key }) },
  'POST /v2/partner/carrier/sync': {
    allowed: writingStaff,
    async callerBody(caller) {
      await caller.put('/v2/partner/carrier', account);
      return {};
    },
  },
};
