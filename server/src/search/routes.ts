import { Type } from 'typebox';
import { route } from '../core/http/route';
import { firstRows } from '../core/list/read';
import { itemOf } from '../core/list/resource';
import { object } from '../core/schema';
import { customers } from '../customers/resource';
import { devices } from '../devices/resource';
import { phoneLines } from '../lines/resource';
import { phoneNumbers } from '../numbers/resource';
import { listRecent, RecentItem, recordOpened, OpenedItem } from './recent';

const hitsPerGroup = 10;

export const searchRoutes = [
  route({
    method: 'GET',
    path: '/v2/search',
    summary: `Find numbers, lines, devices and customers, ${hitsPerGroup} of each at most. End users find only their own numbers, lines and devices`,
    access: 'member',
    permission: 'service.view',
    query: object({ q: Type.String({ minLength: 2, maxLength: 200 }) }),
    response: object({
      phone_numbers: Type.Array(itemOf(phoneNumbers)),
      phone_lines: Type.Array(itemOf(phoneLines)),
      devices: Type.Array(itemOf(devices)),
      customers: Type.Array(itemOf(customers)),
    }),
    handle: async ({ query: { q }, actor, reader }) => {
      // To a list, a blank `q` means everything.
      if (q.trim() === '') return { phone_numbers: [], phone_lines: [], devices: [], customers: [] };
      const limit = hitsPerGroup;
      return {
        phone_numbers: await firstRows(reader, phoneNumbers, { q, limit, sort: 'number' }),
        phone_lines: await firstRows(reader, phoneLines, { q, limit, sort: 'name' }),
        devices: await firstRows(reader, devices, { q, limit, sort: 'mac' }),
        customers: actor.customerId
          ? []
          : await firstRows(reader, customers, { q, limit, sort: 'display_name' }),
      };
    },
  }),
  route({
    method: 'GET',
    path: '/v2/recent',
    summary: 'List what you last opened, newest first',
    access: 'member',
    permission: 'service.view',
    response: object({ data: Type.Array(RecentItem) }),
    handle: async ({ actor, transact }) => ({ data: await transact((tx) => listRecent(tx, actor.userId)) }),
  }),
  route({
    method: 'POST',
    path: '/v2/recent',
    summary: 'Note that you opened something',
    access: 'member',
    permission: 'service.view',
    peopleOnly: true,
    body: OpenedItem,
    handle: ({ actor, body, transact }) => transact((tx) => recordOpened(tx, actor.userId, body)),
  }),
];
