import { route, type Route } from '../core/http/route';
import { childListRoute } from '../core/list/childListRoute';
import { get } from '../core/list/read';
import { itemOf } from '../core/list/resource';
import type { Vault } from '../core/Vault';
import { revealCredentials } from './credentials';
import { devices, ports } from './resource';
import { Credentials, PortChanges } from './schemas';
import { updatePort } from './updatePort';

export function portRoutes(sipVault: Vault): Route[] {
  return [
    childListRoute(ports, {
      path: '/v2/devices/{device_id}/ports',
      summary: "List a device's ports",
      access: 'member',
      permission: 'service.view',
      parent: devices,
    }),
    route({
      method: 'PUT',
      path: '/v2/devices/{device_id}/ports/{port_id}',
      summary: 'Change a port. With another line it gets new credentials',
      access: 'staff',
      permission: 'devices.edit',
      undoable: { except: ['phone_line_id'] },
      body: PortChanges,
      response: itemOf(ports),
      handle: ({ params: { device_id, port_id }, body, transact }) =>
        transact(async (tx) => {
          await updatePort(tx, device_id, port_id, body);
          return get(tx, ports, port_id);
        }),
    }),
    route({
      method: 'POST',
      path: '/v2/devices/{device_id}/ports/{port_id}/credentials/reveal',
      summary: "Read a port's SIP username and password. Each reading is audited",
      access: 'staff',
      permission: 'secrets.view',
      response: Credentials,
      handle: ({ params: { device_id, port_id }, transact }) =>
        transact((tx) => revealCredentials(tx, sipVault, device_id, port_id)),
    }),
  ];
}
