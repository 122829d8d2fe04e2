import { Type } from 'typebox';
import type { Database } from '../core/database/Database';
import { route, type Route } from '../core/http/route';
import { poll } from '../core/poll';
import { id, object, partial } from '../core/schema';
import type { Pins } from '../core/Pins';
import type { Trunks } from '../numbers/carrier/Trunks';
import { acknowledgeCommands, takeCommands } from './commands';
import { conferenceRoute } from './conference';
import { intakeRoutes } from './intakeRoutes';
import { phoneRoutes } from './phoneRoutes';
import { changeRegistrations, replaceRegistrations } from './registrations';
import { routingRoute } from './routing';
import { Command, Registration, RegistrationChanges, Wait } from './schemas';
import type { SipHasher } from './SipHasher';
import { snapshotRoute } from './snapshot/route';
import { stateRoutes } from './stateRoutes';

/** Room for some 100,000 phones. */
const longestReport = 32 * 1024 * 1024;

const routes = [
  route({
    method: 'PUT',
    path: '/switch/v1/registrations',
    summary: 'Report every current registration. Ports left out go offline; unknown usernames are ignored',
    access: 'switch',
    body: Type.Array(Registration),
    bodyLimit: longestReport,
    handle: ({ body, transact }) => replaceRegistrations(transact, body),
  }),
  route({
    method: 'POST',
    path: '/switch/v1/registrations/changes',
    summary: 'Report the registrations that have changed. Those left out stay as they are',
    access: 'switch',
    body: RegistrationChanges,
    bodyLimit: longestReport,
    handle: ({ body, transact }) => changeRegistrations(transact, body),
  }),
  route({
    method: 'GET',
    path: '/switch/v1/commands',
    summary: 'Wait for commands. Each is handed out once, and fails unless it is acknowledged',
    access: 'switch',
    query: partial({ wait: Wait }),
    response: object({ commands: Type.Array(Command) }),
    async handle({ query: { wait = 0 }, transact, signal }) {
      const commands = await poll(
        async () => {
          const taken = await transact(takeCommands);
          return taken.length > 0 ? taken : undefined;
        },
        { forMs: wait * 1000, everyMs: 250, signal },
      );
      return { commands: commands ?? [] };
    },
  }),
  route({
    method: 'POST',
    path: '/switch/v1/commands/ack',
    summary: 'Acknowledge the commands that have been carried out',
    access: 'switch',
    body: object({ ids: Type.Array(id(), { maxItems: 1000 }) }),
    handle: ({ body, transact }) => transact((tx) => acknowledgeCommands(tx, body.ids)),
  }),
];

interface Needs {
  database: Database;
  hasher: SipHasher;
  pins: Pins;
  trunks: Trunks;
}

export function switchRoutes(needs: Needs): Route[] {
  const { database, hasher, pins } = needs;
  return [
    snapshotRoute(needs),
    ...stateRoutes(hasher),
    routingRoute(database),
    ...routes,
    ...intakeRoutes,
    ...phoneRoutes(database, pins),
    conferenceRoute(database, pins),
  ];
}
