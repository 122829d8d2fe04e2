import { afterAll } from '@jest/globals';
import { startStandIn } from '../../../numbers/carrier/telnyx/testing/standIn';
import { allStaff, writingStaff, type Attempts } from '../Attempt';
import { outsideNumber } from '../holdings';

export const telnyx = await startStandIn();
afterAll(telnyx.stop);

const { key: api_key, connections, verifiedNumbers } = telnyx.addAccount();
const account = { api_key, connection_id: connections[0].id };

export const carrierAttempts: Attempts = {
  'POST /v2/phone_numbers/{number_id}/proof/carrier': { allowed: writingStaff },
  'POST /v2/phone_numbers/{external_id}/proof/call': {
    allowed: writingStaff,
    async callerBody(caller) {
      await caller.put('/v2/partner/carrier', account);
      return {};
    },
  },
  'POST /v2/phone_numbers/{external_id}/proof/code': {
    allowed: writingStaff,
    body: () => ({ code: '12345' }),
    async callerBody(caller) {
      await caller.put('/v2/partner/carrier', account);
      verifiedNumbers.codes.set(outsideNumber, '12345');
      return { code: '12345' };
    },
  },
  'GET /v2/partner/carrier': { allowed: allStaff, ignoresHoldings: true },
  'GET /v2/partner/switch': { allowed: allStaff, ignoresHoldings: true },
  'PUT /v2/partner/carrier': { allowed: writingStaff, body: () => account },
  'GET /v2/partner/carrier/impact/delete': { allowed: allStaff, query: 'ids={partner_id}' },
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
