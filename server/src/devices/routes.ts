import { Type } from 'typebox';
import { Problem } from '../core/http/Problem';
import { route, type Route } from '../core/http/route';
import { childListRoute } from '../core/list/childListRoute';
import { get } from '../core/list/read';
import { itemOf } from '../core/list/resource';
import { forOffice, itemRoute, listRoute } from '../core/list/routes';
import { id, object, oneOf } from '../core/schema';
import { CustomerScope } from '../customers/schemas';
import { assignDevice, removeDevice } from './assignment';
import { sendCommand } from './commands';
import { createDevices, devicesByIds, deviceStats } from './devices';
import { keyRoutes } from './keys/routes';
import { duplicateMacs, invalidMacs } from './macs';
import { replaceDevice } from './replaceDevice';
import { deviceModels, devices, provisioningLog } from './resource';
import { CommandName, DeviceChanges, DeviceStats, Macs, NewDevices, Replacement } from './schemas';
import { updateDevice } from './updateDevice';

const addDevices = route({
  method: 'POST',
  path: '/v2/devices',
  summary: 'Add devices of one model, all or none, to inventory or to a customer',
  access: 'staff',
  permission: 'devices.edit',
  body: NewDevices,
  status: 201,
  response: object({ data: Type.Array(itemOf(devices)) }),
  handle: ({ body, transact }) =>
    transact(async (tx) => ({ data: await devicesByIds(tx, await createDevices(tx, body)) })),
});

export const deviceRoutes: Route[] = [
  listRoute(deviceModels, {
    path: '/v2/device_models',
    summary: 'List device models',
    access: 'member',
    permission: 'service.view',
  }),
  listRoute(devices, {
    path: '/v2/devices',
    summary: 'List devices',
    access: 'member',
    permission: 'service.view',
    accepts: forOffice,
  }),
  addDevices,
  {
    ...addDevices,
    path: '/v2/devices/{device_id}',
    summary: 'The same as `POST /v2/devices`. The id must be `new`',
    params: { device_id: oneOf(['new']) },
    refuseParams: () =>
      new Problem(405, 'Add devices with POST /v2/devices, and change one with PUT.', undefined, {
        allow: 'GET, PUT, DELETE',
      }),
  },
  route({
    method: 'GET',
    path: '/v2/devices/stats',
    summary: 'Count devices. `problems` are enabled devices that are offline',
    access: 'staff',
    permission: 'service.view',
    query: CustomerScope,
    response: DeviceStats,
    handle: ({ query, reader }) => deviceStats(reader, query),
  }),
  route({
    method: 'POST',
    path: '/v2/devices/check/format',
    summary: 'Find the entries that are not MACs',
    access: 'staff',
    permission: 'devices.edit',
    body: object({ macs: Macs }),
    response: object({ valid: Type.Boolean(), invalid: Type.Array(Type.String()) }),
    handle: async ({ body }) => {
      const invalid = invalidMacs(body.macs);
      return { valid: invalid.length === 0, invalid };
    },
  }),
  route({
    method: 'POST',
    path: '/v2/devices/check/unique',
    summary: 'Find the MACs that are repeated or already in use',
    access: 'staff',
    permission: 'devices.edit',
    body: object({ macs: Macs }),
    response: object({ unique: Type.Boolean(), duplicates: Type.Array(Type.String()) }),
    handle: async ({ body, transact }) => {
      const duplicates = await transact((tx) => duplicateMacs(tx, body.macs));
      return { unique: duplicates.length === 0, duplicates };
    },
  }),
  itemRoute(devices, {
    path: '/v2/devices/{device_id}',
    summary: 'Read a device',
    access: 'member',
    permission: 'service.view',
  }),
  route({
    method: 'PUT',
    path: '/v2/devices/{device_id}',
    summary: 'Change a device, or whose it is',
    access: 'staff',
    permission: 'devices.edit',
    undoable: { except: ['customer_id'] },
    body: DeviceChanges,
    response: itemOf(devices),
    handle: ({ params: { device_id }, body, transact }) =>
      transact(async (tx) => {
        await updateDevice(tx, device_id, body);
        return get(tx, devices, device_id);
      }),
  }),
  route({
    method: 'DELETE',
    path: '/v2/devices/{device_id}',
    summary: 'Remove a device, which frees its lines and its MAC',
    access: 'staff',
    permission: 'devices.edit',
    handle: ({ params, transact }) => transact((tx) => removeDevice(tx, params.device_id)),
  }),
  route({
    method: 'POST',
    path: '/v2/devices/{device_id}/assign',
    summary: 'Give a customer a device, only if it is still in inventory',
    access: 'staff',
    permission: 'devices.edit',
    body: object({ customer_id: id() }),
    response: itemOf(devices),
    handle: ({ params: { device_id }, body, transact }) =>
      transact(async (tx) => {
        await assignDevice(tx, device_id, body.customer_id);
        return get(tx, devices, device_id);
      }),
  }),
  route({
    method: 'POST',
    path: '/v2/devices/{device_id}/replace',
    summary: "Move a device's lines and settings to another, which is the answer, and remove it",
    access: 'staff',
    permission: 'devices.edit',
    body: Replacement,
    response: itemOf(devices),
    handle: ({ params, body, transact }) =>
      transact(async (tx) => get(tx, devices, await replaceDevice(tx, params.device_id, body))),
  }),
  route({
    method: 'POST',
    path: '/v2/devices/{device_id}/control/{cmd}',
    summary: 'Reboot or re-sync a device that is online. It answers once the switch has sent the command',
    access: 'staff',
    permission: 'devices.edit',
    params: { cmd: CommandName },
    handle: ({ params, transact }) => sendCommand(transact, params.device_id, params.cmd),
  }),
  ...keyRoutes,
  childListRoute(provisioningLog, {
    path: '/v2/devices/{device_id}/provisioning_log',
    summary: "List a device's requests for its configuration",
    access: 'staff',
    permission: 'service.view',
    parent: devices,
  }),
];
