import { mutation, query, type Schemas } from './operations';

export type Device = Schemas['Device'];
export type DeviceModel = Schemas['DeviceModel'];
export type Port = Schemas['Port'];

const reads = ['devices', 'customers', 'phone_lines', 'phone_numbers'] as const;
/** A line's state is that of the ports that it is on. */
const writes = ['devices', 'phone_lines'] as const;

export const listDeviceModels = query('/v2/device_models', { reads: ['device_models'] });
export const listDevices = query('/v2/devices', { reads });
export const getDevice = query('/v2/devices/{device_id}', { reads });
export const getDeviceStats = query('/v2/devices/stats', { reads: ['devices'] });
export const createDevices = mutation('post', '/v2/devices', { writes: ['devices'] });
export const checkMacFormat = mutation('post', '/v2/devices/check/format', { writes: [] });
export const checkMacsUnique = mutation('post', '/v2/devices/check/unique', { writes: [] });
export const updateDevice = mutation('put', '/v2/devices/{device_id}', { writes });
export const removeDevice = mutation('delete', '/v2/devices/{device_id}', { writes });
export const assignDevice = mutation('post', '/v2/devices/{device_id}/assign', { writes });
export const replaceDevice = mutation('post', '/v2/devices/{device_id}/replace', { writes });
export const sendDeviceCommand = mutation('post', '/v2/devices/{device_id}/control/{cmd}', { writes });
export const getProvisioning = query('/v2/devices/{device_id}/provisioning', { reads: ['provisioning'] });
export const renewProvisioning = mutation('post', '/v2/devices/{device_id}/provisioning/renew', {
  writes: ['provisioning'],
});
export const listProvisioningRequests = query('/v2/devices/{device_id}/provisioning_log', {
  reads: ['provisioning_log'],
});
export const updatePort = mutation('put', '/v2/devices/{device_id}/ports/{port_id}', { writes });
export const revealPortCredentials = mutation(
  'post',
  '/v2/devices/{device_id}/ports/{port_id}/credentials/reveal',
  { writes: ['audit_log'] },
);

export const getDeviceStopImpact = query('/v2/devices/impact/stop', { reads });
export const getDeviceUnassignmentImpact = query('/v2/devices/impact/unassign', { reads });
