import { Type } from 'typebox';
import { route, type Route } from '../../core/http/route';
import { get } from '../../core/list/read';
import { itemOf } from '../../core/list/resource';
import { itemRoute, listRoute } from '../../core/list/routes';
import { object } from '../../core/schema';
import type { Vault } from '../../core/Vault';
import { createPortOrder, revealPin } from './orders';
import { portOrders } from './resource';
import { NewPortOrder } from './schemas';

export function portOrderRoutes(vault: Vault): Route[] {
  return [
    listRoute(portOrders, {
      path: '/v2/port_orders',
      summary: 'List port orders',
      access: 'staff',
      permission: 'service.view',
    }),
    route({
      method: 'POST',
      path: '/v2/port_orders',
      summary: 'Record an order to port numbers in or out. A port in can then be filed',
      access: 'staff',
      permission: 'numbers.edit',
      body: NewPortOrder,
      status: 201,
      response: itemOf(portOrders),
      handle: ({ body, transact }) =>
        transact(async (tx) => get(tx, portOrders, await createPortOrder(tx, vault, body))),
    }),
    itemRoute(portOrders, {
      path: '/v2/port_orders/{port_order_id}',
      summary: 'Read a port order',
      access: 'staff',
      permission: 'service.view',
    }),
    route({
      method: 'POST',
      path: '/v2/port_orders/{port_order_id}/pin/reveal',
      summary: "Read an open order's account PIN, which is audited",
      access: 'staff',
      permission: 'secrets.view',
      response: object({ account_pin: Type.String() }),
      handle: async ({ params, transact }) => ({
        account_pin: await transact((tx) => revealPin(tx, vault, params.port_order_id)),
      }),
    }),
  ];
}
