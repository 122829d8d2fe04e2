import { Type } from 'typebox';
import { route } from '../core/http/route';
import { childListRoute } from '../core/list/childListRoute';
import { itemOf } from '../core/list/resource';
import { itemRoute, listRoute } from '../core/list/routes';
import { object } from '../core/schema';
import { createDevices, devicesByIds, deviceStats } from './devices';
import { duplicateMacs, invalidMacs } from './macs';
import { deviceModels, devices, ports } from './resource';
import { DeviceStats, Macs, NewDevices } from './schemas';

export const deviceRoutes = [
  listRoute(deviceModels, { path: '/v2/device_models', summary: 'List device models', access: 'member' }),
  listRoute(devices, { path: '/v2/devices', summary: 'List devices', access: 'member' }),
  route({
    method: 'POST',
    path: '/v2/devices',
    summary: 'Add devices of one model, all or none, to inventory or to a customer',
    access: 'staff',
    body: NewDevices,
    status: 201,
    response: object({ data: Type.Array(itemOf(devices)) }),
    handle: ({ body, transact }) =>
      transact(async (tx) => ({ data: await devicesByIds(tx, await createDevices(tx, body)) })),
  }),
  route({
    method: 'GET',
    path: '/v2/devices/stats',
    summary: 'Count devices. `problems` are enabled devices that are offline',
    access: 'staff',
    response: DeviceStats,
    handle: ({ transact }) => transact(deviceStats),
  }),
  route({
    method: 'POST',
    path: '/v2/devices/check/format',
    summary: 'Find the entries that are not MACs',
    access: 'staff',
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
    body: object({ macs: Macs }),
    response: object({ unique: Type.Boolean(), duplicates: Type.Array(Type.String()) }),
    handle: async ({ body, transact }) => {
      const duplicates = await transact((tx) => duplicateMacs(tx, body.macs));
      return { unique: duplicates.length === 0, duplicates };
    },
  }),
  itemRoute(devices, { path: '/v2/devices/{device_id}', summary: 'Read a device', access: 'member' }),
  childListRoute(ports, {
    path: '/v2/devices/{device_id}/ports',
    summary: "List a device's ports",
    access: 'member',
    parent: devices,
  }),
];
