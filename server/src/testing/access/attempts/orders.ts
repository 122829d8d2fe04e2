import { filing, newDeviceOrder, newPortIn, newVideo, pdfOf, uploadDocuments } from '../../orders';
import { allStaff, signedIn, writingStaff, type Attempts } from '../Attempt';

export const orderAttempts: Attempts = {
  'GET /v2/port_orders': { allowed: allStaff },
  'POST /v2/port_orders': {
    allowed: writingStaff,
    body: ({ ids }) => newPortIn({ customer_id: ids.customer_id }),
  },
  'GET /v2/port_orders/{port_order_id}': { allowed: allStaff },
  'PUT /v2/port_orders/{port_order_id}': {
    allowed: writingStaff,
    body: ({ ids }) => ({ customer_id: ids.customer_id }),
  },
  'POST /v2/port_orders/{port_order_id}/pin/reveal': { allowed: writingStaff },
  'POST /v2/portability_checks': { allowed: writingStaff, body: () => ({ numbers: ['4065550100'] }) },
  'PUT /v2/port_orders/{port_order_id}/authorization': { allowed: writingStaff, body: () => pdfOf() },
  'PUT /v2/port_orders/{port_order_id}/bill': { allowed: writingStaff, body: () => pdfOf() },
  'POST /v2/port_orders/{port_order_id}/file': {
    allowed: writingStaff,
    body: async ({ partner, ids }) => {
      await uploadDocuments(partner.staff, ids.port_order_id);
      return filing;
    },
  },
  'POST /v2/port_orders/{port_order_id}/refresh': { allowed: writingStaff },
  'POST /v2/port_orders/{port_order_id}/cancel': { allowed: writingStaff },
  'GET /v2/device_orders': { allowed: allStaff },
  'POST /v2/device_orders': { allowed: writingStaff, body: ({ partner }) => newDeviceOrder(partner) },
  'GET /v2/device_orders/{device_order_id}': { allowed: allStaff },
  'PUT /v2/device_orders/{device_order_id}': { allowed: writingStaff, body: () => ({ status: 'cancelled' }) },
  'GET /v2/support/contact': { allowed: signedIn, ignoresHoldings: true },
  'GET /v2/support/resources': { allowed: signedIn, forAllCustomers: true },
  'POST /v2/support/resources': { allowed: writingStaff, body: () => newVideo },
  'PUT /v2/support/resources/{resource_id}': { allowed: writingStaff, body: () => ({ title: 'Porting' }) },
  'DELETE /v2/support/resources/{resource_id}': { allowed: writingStaff },
  'GET /v2/port_orders/impact/complete': { allowed: allStaff, query: 'ids={port_order_id}' },
};
