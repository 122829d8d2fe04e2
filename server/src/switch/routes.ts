import { Type } from 'typebox';
import { route, type Route } from '../core/http/route';
import { poll } from '../core/poll';
import { id, object } from '../core/schema';
import { acknowledgeCommands, takeCommands } from './commands';
import { intakeRoutes } from './intakeRoutes';
import { recordRegistrations } from './registrations';
import { Command, Registration } from './schemas';
import type { SwitchAccess } from './SwitchAccess';

const usualWaitSeconds = 25;

const routes = [
  route({
    method: 'PUT',
    path: '/switch/v1/registrations',
    summary: 'Report every current registration. Ports left out go offline; unknown usernames are ignored',
    access: 'switch',
    body: Type.Array(Registration),
    // Room for some 100,000 phones.
    bodyLimit: 32 * 1024 * 1024,
    handle: ({ body, transact }) => transact((tx) => recordRegistrations(tx, body)),
  }),
  route({
    method: 'GET',
    path: '/switch/v1/commands',
    summary: 'Wait for commands. Each is handed out once, and fails unless it is acknowledged',
    access: 'switch',
    query: object({
      wait: Type.Optional(
        Type.Integer({ minimum: 0, maximum: 60, default: usualWaitSeconds, description: 'In seconds' }),
      ),
    }),
    response: object({ commands: Type.Array(Command) }),
    async handle({ query: { wait = usualWaitSeconds }, transact, signal }) {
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

export function switchRoutes(access: SwitchAccess): Route[] {
  return [...routes, ...intakeRoutes].map((declared) => ({
    ...declared,
    admits: (token) => access.admit(token),
  }));
}
