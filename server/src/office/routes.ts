import { tryCall } from '@patchbay/shared-routing';
import { Type } from 'typebox';
import { route, type Route } from '../core/http/route';
import { get } from '../core/list/read';
import type { Pins } from '../core/Pins';
import { object, partial, timestamp } from '../core/schema';
import { customers } from '../customers/resource';
import { storedNumber } from '../destinations/dialable';
import { CallerQuery, preview } from '../lines/routing/preview';
import { CallPlan } from '../lines/routing/schemas';
import { phoneNumbers } from '../numbers/resource';
import { mailboxGreetingRoute } from './mailboxes/greetingRoute';
import { mailboxRoutes } from './mailboxes/routes';
import { addMenu, changeMenu, menus } from './menus/menus';
import { promptRoutes } from './menus/promptRoutes';
import { MenuChanges, NewMenu } from './menus/schemas';
import type { Speech } from './menus/Speech';
import { musicRoutes } from './musicRoutes';
import { queueRoutes } from './queues/routes';
import { addSchedule, changeSchedule, schedules } from './schedules/schedules';
import { NewSchedule, ScheduleChanges } from './schedules/schemas';
import { NewOffice, Office, setUpOffice } from './setUpOffice';
import { stepRoutes } from './stepRoutes';
import { listTargets, Target } from './targets';

const TrialQuery = partial({
  ...CallerQuery.properties,
  at: { ...timestamp(), description: 'Now, unless given' },
  keys: Type.String({
    pattern: '^[0-9*#,]*$',
    maxLength: 100,
    description:
      'What is pressed at each playing of a menu, with commas between: `,1` waits once and then presses 1',
  }),
});

export function officeRoutes(pins: Pins, speech: Speech): Route[] {
  return [
    ...stepRoutes({
      kind: 'schedule',
      resource: schedules,
      bodies: [NewSchedule, ScheduleChanges],
      add: addSchedule,
      change: changeSchedule,
    }),
    ...stepRoutes({
      kind: 'menu',
      resource: menus,
      bodies: [NewMenu, MenuChanges],
      add: addMenu,
      change: changeMenu,
    }),
    ...promptRoutes(speech),
    ...queueRoutes,
    ...mailboxRoutes(pins),
    mailboxGreetingRoute,
    ...musicRoutes,
    route({
      method: 'GET',
      path: '/v2/customers/{customer_id}/destinations',
      summary: "List all of a customer's that a call can be sent to",
      access: 'office',
      permission: 'office.view',
      response: object({ data: Type.Array(Target) }),
      handle: ({ params, transact }) =>
        transact(async (tx) => ({
          data: await listTargets(tx, (await get(tx, customers, params.customer_id)).id),
        })),
    }),
    route({
      method: 'POST',
      path: '/v2/customers/{customer_id}/office',
      summary: 'Make opening hours, a menu, a group and a shared mailbox, and lead a number to them',
      access: 'staff',
      permission: 'lines.edit',
      body: NewOffice,
      status: 201,
      response: Office,
      handle: ({ params, body, transact }) =>
        transact((tx) => setUpOffice(tx, pins, params.customer_id, body)),
    }),
    route({
      method: 'GET',
      path: '/v2/phone_numbers/{number_id}/trial',
      summary:
        'Follow an outside call to a number that nobody answers. Its steps are in the order in which it takes them',
      access: 'office',
      permission: 'office.view',
      query: TrialQuery,
      response: CallPlan,
      handle: ({ params, query: { from, at, keys = '' }, transact }) =>
        transact(async (tx) => {
          const { number } = await get(tx, phoneNumbers, params.number_id);
          const call = { endpoint: 'trunk', from: from ? storedNumber(from, 'from') : '', to: `+${number}` };
          return preview(
            tx,
            (world, trunk_of) => ({
              record: false,
              ...tryCall({ ...call, trunk_of }, keys.split(','), world),
            }),
            at,
          );
        }),
    }),
  ];
}
