import { bringOnline } from '../../../switch/testing/phones';
import { freshMac } from '../../fixtures';
import { allStaff, signedIn, writingStaff, type Attempt, type Attempts } from '../Attempt';

const addDevices: Attempt = {
  allowed: writingStaff,
  body: async ({ partner, ids }) => ({
    model_id: (await partner.add.model()).id,
    macs: [freshMac()],
    customer_id: ids.customer_id,
  }),
};

export const deviceAttempts: Attempts = {
  'GET /v2/device_models': { allowed: signedIn, ignoresHoldings: true },
  'GET /v2/devices': { allowed: signedIn },
  'POST /v2/devices': addDevices,
  'POST /v2/devices/{device_id}': addDevices,
  'GET /v2/devices/stats': { allowed: allStaff },
  'POST /v2/devices/check/format': { allowed: writingStaff, body: () => ({ macs: [freshMac()] }) },
  'POST /v2/devices/check/unique': { allowed: writingStaff, body: () => ({ macs: [freshMac()] }) },
  'GET /v2/devices/{device_id}': { allowed: signedIn },
  'GET /v2/devices/{device_id}/ports': { allowed: signedIn },
  'PUT /v2/devices/{device_id}': {
    allowed: writingStaff,
    body: ({ ids }) => ({ customer_id: ids.customer_id }),
  },
  'DELETE /v2/devices/{device_id}': { allowed: writingStaff },
  'POST /v2/devices/{device_id}/assign': {
    allowed: writingStaff,
    body: ({ ids }) => ({ customer_id: ids.customer_id }),
  },
  'POST /v2/devices/{device_id}/replace': {
    allowed: writingStaff,
    body: ({ ids }) => ({ replacement_id: ids.spare_device_id }),
  },
  'POST /v2/devices/{device_id}/control/{cmd}': {
    allowed: writingStaff,
    body: async ({ ids }, server) => {
      await bringOnline(server, ids.device_id);
      return {};
    },
  },
  'GET /v2/devices/{device_id}/provisioning': { allowed: writingStaff },
  'POST /v2/devices/{device_id}/provisioning/renew': { allowed: writingStaff },
  'GET /v2/devices/{device_id}/provisioning_log': { allowed: allStaff },
  'PUT /v2/devices/{device_id}/ports/{port_id}': {
    allowed: writingStaff,
    body: ({ ids }) => ({ phone_line_id: ids.line_id }),
  },
  'POST /v2/devices/{device_id}/ports/{port_id}/credentials/reveal': { allowed: writingStaff },
  'GET /v2/devices/impact/stop': { allowed: allStaff, query: 'ids={device_id}' },
  'GET /v2/devices/impact/unassign': { allowed: allStaff, query: 'ids={device_id}' },
};
