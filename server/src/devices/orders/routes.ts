import { route } from '../../core/http/route';
import { itemOf } from '../../core/list/resource';
import { itemRoute, listRoute } from '../../core/list/routes';
import { closeDeviceOrder, placeDeviceOrder } from './orders';
import { deviceOrders } from './resource';
import { DeviceOrderOutcome, NewDeviceOrder } from './schemas';

export const deviceOrderRoutes = [
  listRoute(deviceOrders, {
    path: '/v2/device_orders',
    summary: 'List device orders',
    access: 'staff',
    permission: 'service.view',
  }),
  route({
    method: 'POST',
    path: '/v2/device_orders',
    summary: 'Order devices. The order is mailed to the sales contact, if one is set',
    access: 'staff',
    permission: 'devices.edit',
    body: NewDeviceOrder,
    status: 201,
    response: itemOf(deviceOrders),
    handle: ({ body, transact }) => transact((tx) => placeDeviceOrder(tx, body)),
  }),
  itemRoute(deviceOrders, {
    path: '/v2/device_orders/{device_order_id}',
    summary: 'Read a device order',
    access: 'staff',
    permission: 'service.view',
  }),
  route({
    method: 'PUT',
    path: '/v2/device_orders/{device_order_id}',
    summary: 'Cancel a device order, or receive all of its devices into inventory',
    access: 'staff',
    permission: 'devices.edit',
    body: DeviceOrderOutcome,
    response: itemOf(deviceOrders),
    handle: ({ params, body, transact }) =>
      transact((tx) => closeDeviceOrder(tx, params.device_order_id, body, new Date())),
  }),
];
