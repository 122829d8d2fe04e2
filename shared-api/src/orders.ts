import { mutation, query, type Schemas } from './operations';

export type DeviceOrder = Schemas['DeviceOrder'];

const reads = ['device_orders'] as const;

export const listDeviceOrders = query('/v2/device_orders', { reads });
export const getDeviceOrder = query('/v2/device_orders/{device_order_id}', { reads });
export const placeDeviceOrder = mutation('post', '/v2/device_orders', { writes: ['device_orders'] });
export const closeDeviceOrder = mutation('put', '/v2/device_orders/{device_order_id}', {
  writes: ['device_orders', 'devices'],
});
