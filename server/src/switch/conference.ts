import { sql } from 'kysely';
import { Type, type Static } from 'typebox';
import { switchId } from '../calls/events';
import { asPartner } from '../core/database/asPartner';
import type { Database, Transact, Tx } from '../core/database/Database';
import { forbidden, notFound } from '../core/http/Problem';
import { route, type Route } from '../core/http/route';
import type { Pins } from '../core/Pins';
import { id, object } from '../core/schema';
import { saveRecording } from '../extensions/bridges';
import { bridges } from '../extensions/resource';
import { countAttempt, forgetAttempts } from '../identity/throttle';
import { wavType } from '../messages/formats/wav';
import type { ConferenceEvent } from './events';
import { discardMedia, requireMedia } from './media';

const Joining = object({
  call_id: switchId('As it was given to /switch/v1/route'),
  bridge_id: id(),
  pin: Type.Optional(Type.String({ maxLength: 100 })),
});

const Admission = object({
  is_host: Type.Boolean(),
  announce: Type.Boolean(),
  waiting_room: Type.Boolean(),
  muted: Type.Boolean({ description: 'Never true of a host' }),
  end_when_host_leaves: Type.Boolean(),
  record: Type.Boolean(),
});

export function conferenceRoute(database: Database, pins: Pins): Route {
  return route({
    method: 'POST',
    path: '/switch/v1/conference/join',
    summary:
      "Admit a call to a bridge. A wrong PIN or a disabled bridge answers 403, and a caller's 11th try 429",
    access: 'switch',
    body: Joining,
    response: Admission,
    handle: async ({ body }) => join(await asOwnerOf(database, body.bridge_id), pins, body),
  });
}

/** Remembers who is calling, which the request to join does not say. `customerId` is that of a calling line. */
export async function expectCall(
  database: Database,
  { customerId, ...call }: { bridge_id: string; call_id: string; caller: string; customerId?: string },
): Promise<void> {
  const transact = await asOwnerOf(database, call.bridge_id);
  await transact((tx) =>
    sql`insert into bridge_calls (bridge_id, call_id, caller, is_internal)
        select id, ${call.call_id}, ${call.caller}, customer_id is not distinct from ${customerId ?? null}::uuid
          from conference_bridges where id = ${call.bridge_id}
            on conflict do nothing`.execute(tx),
  );
}

async function join(
  transact: Transact,
  pins: Pins,
  { call_id, bridge_id, pin = '' }: Static<typeof Joining>,
): Promise<Static<typeof Admission>> {
  const bridge = await transact((tx) =>
    tx
      .selectFrom('conference_bridges as bridge')
      .leftJoin('bridge_calls', (on) => on.onRef('bridge_id', '=', 'bridge.id').on('call_id', '=', call_id))
      .selectAll('bridge')
      .select(['caller', 'is_internal'])
      .where('bridge.id', '=', bridge_id)
      .executeTakeFirstOrThrow(() => notFound(bridges.noun)),
  );
  if (bridge.status === 'disabled') throw forbidden('This bridge is disabled.');

  const caller = bridge.caller ?? call_id;
  const matches = (stored: string | null): boolean => pins.matches(pin, stored, bridge.id);
  const needsNone = bridge.pin1 === null || (bridge.bypass_pin_internally && bridge.is_internal);
  if (pin !== '' || !needsNone) {
    // An outside caller can show any number, so all of them also share a larger allowance. Own lines are outside it.
    const allowances = [
      { key: `PIN of bridge ${bridge_id} from ${caller}`, attempts: 10 },
      ...(bridge.is_internal ? [] : [{ key: `PIN of bridge ${bridge_id}`, attempts: 200 }]),
    ];
    await countAttempt(transact, allowances);
    if (!matches(bridge.pin1) && !matches(bridge.pin2)) throw forbidden('This is not the PIN.');
    await forgetAttempts(transact, allowances);
  }

  await transact(async (tx) => {
    await tx
      .insertInto('bridge_calls')
      .values({ bridge_id, call_id, caller, has_joined: true })
      .onConflict((known) => known.columns(['bridge_id', 'call_id']).doUpdateSet({ has_joined: true }))
      .execute();
    // The caller may have hung up already.
    await sql`select forget_ended_bridge_calls()`.execute(tx);
  });
  const { announce, waiting_room, enter_muted, end_when_host_leaves, record } = bridge;
  const is_host = matches(bridge.pin2);
  return { is_host, announce, waiting_room, muted: enter_muted && !is_host, end_when_host_leaves, record };
}

export async function keepRecording(tx: Tx, { bridge_id, media_id, at }: ConferenceEvent): Promise<void> {
  const partnerId = await partnerOf(tx, bridge_id);
  const audio = await requireMedia(tx, media_id, wavType);
  await asPartner(tx, partnerId, () => saveRecording(tx, bridge_id, audio, at));
  await discardMedia(tx, media_id);
}

async function asOwnerOf(database: Database, bridgeId: string): Promise<Transact> {
  return database.as({ partnerId: await database.as(null)((tx) => partnerOf(tx, bridgeId)) });
}

async function partnerOf(tx: Tx, bridgeId: string): Promise<string> {
  const { partnerId } = await tx
    .selectNoFrom(sql<string | null>`partner_of_bridge(${bridgeId})`.as('partnerId'))
    .executeTakeFirstOrThrow();
  if (!partnerId) throw notFound(bridges.noun);
  return partnerId;
}
