import { routeCall, type RoutingAccount } from '@patchbay/shared-routing';
import { sql } from 'kysely';
import { Type } from 'typebox';
import type { Database } from '../core/database/Database';
import { prepared } from '../core/database/prepared';
import { type Reader } from '../core/database/Reader';
import { route, type Route } from '../core/http/route';
import { id, object, timestamp } from '../core/schema';
import { LookUps, type Sources } from '../lines/routing/LookUps';
import { Plan } from '../lines/routing/schemas';
import { expectCall } from './conference';

const NewCall = object({
  call_id: Type.String(),
  endpoint: Type.String({ description: 'The authenticated username, or `trunk` for a call from outside' }),
  from: Type.String({
    description: 'Believed only of the trunk: a line shows the caller id that it is set to',
  }),
  from_name: Type.Optional(Type.String()),
  to: Type.String({ description: 'As it was dialed' }),
  at: Type.Optional({ ...timestamp(), description: 'The time to plan it for, if not now' }),
  trunk_of: Type.Optional({
    ...id(),
    description: 'The partner whose own trunk it came by. An address never shows that',
  }),
});

const RoutedCall = object({
  ...Plan.properties,
  call: object(
    { from: Type.String(), from_name: Type.String(), to: Type.String() },
    { description: 'What to report in `call.started`' },
  ),
});

export function routingRoute(database: Database): Route {
  return route({
    method: 'POST',
    path: '/switch/v1/route',
    summary: 'Ask what to do with a call. A call that is refused gets a plan too',
    access: 'switch',
    body: NewCall,
    response: RoutedCall,
    async handle({ body, actor, transact }) {
      const { call_id, endpoint, at } = body;
      const sources = await sourcesFor(database, actor.switchName, endpoint);
      const routed = await new LookUps({ ...sources, callId: call_id, at }).run((world) =>
        routeCall(body, world),
      );
      const lineId = sources.account?.line_id;
      for (const step of routed.steps)
        if (step.type === 'conference')
          await transact((tx) =>
            expectCall(tx, { bridge_id: step.bridge_id, call_id, lineId, from: routed.call.from }),
          );
      return routed;
    },
  });
}

/** What one switch hosts, as its snapshot would have it. */
async function sourcesFor(database: Database, switchName: string, endpoint: string): Promise<Sources> {
  const ofSwitch = database.reader(null).withSetting('app.switch', switchName);
  const readers = new Map<string, Reader>();
  const readerOf = (partnerId: string): Reader => {
    const reader = readers.get(partnerId) ?? database.reader({ partnerId });
    readers.set(partnerId, reader);
    return reader;
  };
  async function holding(numbers: string[]): Promise<Reader[]> {
    const digits = numbers.map((number) => number.replace('+', ''));
    const query = sql<{ id: string }>`select resellers_holding(${digits}::text[]) as id`;
    return (await prepared(query).execute(ofSwitch)).rows.map((reseller) => readerOf(reseller.id));
  }
  if (endpoint === 'trunk') return { known: [], holding };

  const { rows } = await prepared(sql<Omit<RoutingAccount, 'username'> & { partner_id: string }>`
    select * from line_of_account(${endpoint}) where is_served(partner_id)`).execute(ofSwitch);
  const [found] = rows;
  return {
    known: found ? [readerOf(found.partner_id)] : [],
    holding,
    account: found && { ...found, username: endpoint },
  };
}
