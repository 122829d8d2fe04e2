import { mutation, query, type Schemas } from './operations';

export type Device = Schemas['Device'];
export type DeviceModel = Schemas['DeviceModel'];
export type Port = Schemas['Port'];

const reads = ['devices', 'customers', 'phone_lines', 'phone_numbers'] as const;

export const listDeviceModels = query('/v2/device_models', { reads: ['device_models'] });
export const listDevices = query('/v2/devices', { reads });
export const getDevice = query('/v2/devices/{device_id}', { reads });
export const getDeviceStats = query('/v2/devices/stats', { reads: ['devices'] });
export const createDevices = mutation('post', '/v2/devices', { writes: ['devices'] });
export const checkMacFormat = mutation('post', '/v2/devices/check/format', { writes: [] });
export const checkMacsUnique = mutation('post', '/v2/devices/check/unique', { writes: [] });
