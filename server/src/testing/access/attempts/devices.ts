import { freshMac } from '../../fixtures';
import { allStaff, signedIn, writingStaff, type Attempts } from '../Attempt';

export const deviceAttempts: Attempts = {
  'GET /v2/device_models': { allowed: signedIn, ignoresHoldings: true },
  'GET /v2/devices': { allowed: signedIn },
  'POST /v2/devices': {
    allowed: writingStaff,
    body: async ({ partner, ids }) => ({
      model_id: (await partner.add.model()).id,
      macs: [freshMac()],
      customer_id: ids.customer_id,
    }),
  },
  'GET /v2/devices/stats': { allowed: allStaff },
  'POST /v2/devices/check/format': { allowed: writingStaff, body: () => ({ macs: [freshMac()] }) },
  'POST /v2/devices/check/unique': { allowed: writingStaff, body: () => ({ macs: [freshMac()] }) },
  'GET /v2/devices/{device_id}': { allowed: signedIn },
  'GET /v2/devices/{device_id}/ports': { allowed: signedIn },
};
