import { mutation, query, type Schemas } from './operations';

export type PortOrder = Schemas['PortOrder'];

const reads = ['port_orders', 'customers'] as const;
const writes = ['port_orders', 'phone_numbers', 'phone_lines', 'number_inventory'] as const;

export const listPortOrders = query('/v2/port_orders', { reads });
export const getPortOrder = query('/v2/port_orders/{port_order_id}', { reads });
export const createPortOrder = mutation('post', '/v2/port_orders', { writes });
export const updatePortOrder = mutation('put', '/v2/port_orders/{port_order_id}', { writes });
export const checkPortability = mutation('post', '/v2/portability_checks', { writes: [] });
export const uploadPortAuthorization = mutation('put', '/v2/port_orders/{port_order_id}/authorization', {
  writes: ['port_orders'],
});
export const uploadPortBill = mutation('put', '/v2/port_orders/{port_order_id}/bill', {
  writes: ['port_orders'],
});
export const filePortOrder = mutation('post', '/v2/port_orders/{port_order_id}/file', { writes });
export const refreshPortOrder = mutation('post', '/v2/port_orders/{port_order_id}/refresh', { writes });
export const cancelPortOrder = mutation('post', '/v2/port_orders/{port_order_id}/cancel', { writes });
export const revealPortPin = mutation('post', '/v2/port_orders/{port_order_id}/pin/reveal', {
  writes: ['audit_log'],
});
export const getPortCompletionImpact = query('/v2/port_orders/impact/complete', {
  reads: ['port_orders', 'phone_numbers'],
});
