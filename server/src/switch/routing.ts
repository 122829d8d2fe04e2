import { sql } from 'kysely';
import { Type, type Static } from 'typebox';
import type { Database } from '../core/database/Database';
import { prepared, type Reader } from '../core/database/Reader';
import { route, type Route } from '../core/http/route';
import { object } from '../core/schema';
import { isExtension, keysOf } from '../lines/routing/dialing';
import type { RoutingLine } from '../lines/routing/directory';
import {
  findExtensions,
  findListings,
  findRoutingLine,
  withLookUps,
  type Listings,
} from '../lines/routing/lookUp';
import { partiesOf } from '../lines/routing/parties';
import { planCall, type Call } from '../lines/routing/planCall';
import { Plan } from '../lines/routing/schemas';
import { expectCall } from './conference';
import type { SwitchAccess } from './SwitchAccess';

const NewCall = object({
  call_id: Type.String(),
  endpoint: Type.String({ description: 'The authenticated username, or `trunk` for a call from outside' }),
  from: Type.String({
    description: 'Believed only of the trunk: a line shows the caller id that it is set to',
  }),
  from_name: Type.Optional(Type.String()),
  to: Type.String({ description: 'As it was dialed' }),
});
type NewCall = Static<typeof NewCall>;

const RoutedCall = object({
  ...Plan.properties,
  call: object(
    { from: Type.String(), from_name: Type.String(), to: Type.String() },
    { description: 'What to report in `call.started`' },
  ),
});

export function routingRoute(database: Database, access: SwitchAccess): Route {
  return route({
    method: 'POST',
    path: '/switch/v1/route',
    summary: 'Ask what to do with a call. A call that is refused gets a plan too',
    access: 'switch',
    admits: (token) => access.admit(token),
    body: NewCall,
    response: RoutedCall,
    handle: ({ body }) => routeCall(database, body),
  });
}

async function routeCall(
  database: Database,
  { call_id, endpoint, from, from_name, to }: NewCall,
): Promise<Static<typeof RoutedCall>> {
  const caller = endpoint === 'trunk' ? undefined : await callingLine(database, endpoint, call_id);
  const call: Call =
    endpoint === 'trunk'
      ? { origin: 'carrier', from, name: from_name, to }
      : { origin: 'line', line: caller?.line ?? null, to };
  const plan = await withLookUps(
    (directory) => planCall(call, directory),
    async (addresses, partnerId) => {
      const listings = await listingsOfAnyPartner(database, addresses, partnerId, call_id);
      if (!caller || !isExtension(keysOf(to))) return listings;
      return new Map([...listings, ...(await findExtensions(caller.reader, addresses, call_id))]);
    },
  );

  const parties = partiesOf(call, plan);
  for (const step of plan.steps) {
    if (step.type !== 'conference') continue;
    await expectCall(database, {
      bridge_id: step.bridge_id,
      call_id,
      caller: caller?.line.id ?? parties.from,
      customerId: caller?.line.customer_id,
    });
  }
  return { ...plan, call: parties };
}

async function callingLine(
  database: Database,
  username: string,
  callId: string,
): Promise<{ line: RoutingLine; reader: Reader } | undefined> {
  const { rows } = await prepared(sql<{ partner_id: string; line_id: string; is_enabled: boolean }>`
    select partner_id, line_id, is_enabled from line_of_account(${username})`).execute(database.reader(null));
  const [account] = rows;
  if (!account) return undefined;
  const reader = database.reader({ partnerId: account.partner_id });
  const line = await findRoutingLine(reader, account.line_id, callId);
  if (!line) return undefined;
  // A disabled port or phone can do what a disabled line can: make emergency calls.
  return { line: account.is_enabled ? line : { ...line, status: 'disabled' }, reader };
}

async function listingsOfAnyPartner(
  database: Database,
  numbers: string[],
  callerPartnerId: string | null,
  callId: string,
): Promise<Listings> {
  const digits = numbers.map((number) => number.replace('+', ''));
  const { rows: holders } = await prepared(sql<{ partner_id: string; numbers: string[] }>`
    select partner_id, array_agg(number) as numbers
      from holders_of_numbers(${digits}::text[], ${callerPartnerId}::uuid) group by partner_id`).execute(
    database.reader(null),
  );
  const listings: Listings = new Map();
  for (const { partner_id, numbers: held } of holders) {
    const found = await findListings(database.reader({ partnerId: partner_id }), held, callId);
    for (const [number, listing] of found) listings.set(number, listing);
  }
  return listings;
}
