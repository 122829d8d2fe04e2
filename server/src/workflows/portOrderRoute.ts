import { route, type Route } from '../core/http/route';
import { get } from '../core/list/read';
import { itemOf } from '../core/list/resource';
import type { Vault } from '../core/Vault';
import { portOrders } from '../numbers/porting/resource';
import { PortOrderChanges } from '../numbers/porting/schemas';
import { changePortOrder } from './changePortOrder';

export function changePortOrderRoute(vault: Vault): Route {
  return route({
    method: 'PUT',
    path: '/v2/port_orders/{port_order_id}',
    summary: "Change an open port order's details or status. Completing it moves its numbers",
    access: 'staff',
    permission: 'numbers.edit',
    body: PortOrderChanges,
    response: itemOf(portOrders),
    handle: ({ params: { port_order_id }, body, transact }) =>
      transact(async (tx) => {
        await changePortOrder(tx, vault, port_order_id, body, new Date());
        return get(tx, portOrders, port_order_id);
      }),
  });
}
