import { admit, pinAllowances, type Admission } from '@patchbay/shared-routing';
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
import { LookUps } from '../lines/routing/LookUps';
import { wavType } from '../messages/formats/wav';
import type { EventOf } from './events';
import { discardMedia, requireMedia } from './media';
import { ownerOf } from './owner';

const Joining = object({
  call_id: switchId('As it was given to /switch/v1/route'),
  bridge_id: id(),
  pin: Type.Optional(Type.String({ maxLength: 100 })),
});

const Admitted = object({
  is_host: Type.Boolean(),
  announce: Type.Boolean(),
  waiting_room: Type.Boolean(),
  muted: Type.Boolean({ description: 'Never true of a host' }),
  end_when_host_leaves: Type.Boolean(),
  record: Type.Boolean(),
});

/** For a switch that has no snapshot to check a PIN against. */
export function conferenceRoute(database: Database, pins: Pins): Route {
  return route({
    method: 'POST',
    path: '/switch/v1/conference/join',
    summary:
      "Admit a call to a bridge. A wrong PIN or a disabled bridge answers 403, and a caller's 11th try 429",
    access: 'switch',
    body: Joining,
    response: Admitted,
    async handle({ body, transact }) {
      const partnerId = await transact((tx) => ownerOf(tx, 'bridge', body.bridge_id));
      return join(database.as({ partnerId }), pins, body);
    },
  });
}

interface ExpectedCall {
  bridge_id: string;
  call_id: string;
  /** The line that is calling, if one is. */
  lineId: string | undefined;
  from: string;
}

/** Remembers who is calling, which the request to join does not say. */
export async function expectCall(tx: Tx, { bridge_id, call_id, lineId, from }: ExpectedCall): Promise<void> {
  await asPartner(tx, await ownerOf(tx, 'bridge', bridge_id), () =>
    sql`insert into bridge_calls (bridge_id, call_id, caller, is_internal)
        select id, ${call_id}, ${lineId ?? from},
               exists (select from phone_lines where id = ${lineId ?? null} and customer_id = bridge.customer_id)
          from conference_bridges as bridge where id = ${bridge_id}
            on conflict do nothing`.execute(tx),
  );
}

async function join(
  transact: Transact,
  pins: Pins,
  { call_id, bridge_id, pin = '' }: Static<typeof Joining>,
): Promise<Admission> {
  const [bridge, expected] = await transact(
    async (tx) =>
      [
        await new LookUps({ known: [tx] }).run(({ directory }) => directory.bridge(bridge_id)),
        await tx
          .selectFrom('bridge_calls')
          .select(['caller', 'is_internal'])
          .where((eb) => eb.and({ bridge_id, call_id }))
          .executeTakeFirst(),
      ] as const,
  );
  if (!bridge) throw notFound(bridges.noun);
  if (bridge.status === 'disabled') throw forbidden('This bridge is disabled.');

  const joiner = { caller: expected?.caller ?? call_id, isInternal: expected?.is_internal ?? false, pin };
  const allowances = pinAllowances(bridge, joiner);
  await countAttempt(transact, allowances);
  const admission = admit(bridge, joiner, (sealed) => pins.matches(pin, sealed, bridge.id));
  if (!admission) throw forbidden('This is not the PIN.');
  await forgetAttempts(transact, allowances);

  await transact(async (tx) => {
    await countAsJoined(tx, { bridge_id, call_id });
    // The caller may have hung up already.
    await sql`select forget_ended_bridge_calls()`.execute(tx);
  });
  return admission;
}

async function countAsJoined(
  tx: Tx,
  call: { bridge_id: string; call_id: string; created_at?: string },
): Promise<void> {
  await tx
    .insertInto('bridge_calls')
    .values({ ...call, caller: call.call_id, has_joined: true })
    .onConflict((known) => known.columns(['bridge_id', 'call_id']).doUpdateSet({ has_joined: true }))
    .execute();
}

export async function noteJoined(
  tx: Tx,
  { bridge_id, call_id, at }: EventOf<'conference.joined'>,
): Promise<void> {
  const partnerId = await ownerOf(tx, 'bridge', bridge_id, at);
  await asPartner(tx, partnerId, () => countAsJoined(tx, { bridge_id, call_id, created_at: at }));
}

export async function keepRecording(
  tx: Tx,
  { bridge_id, media_id, at }: EventOf<'conference.recorded'>,
): Promise<void> {
  const partnerId = await ownerOf(tx, 'bridge', bridge_id, at);
  const audio = await requireMedia(tx, media_id, wavType);
  await asPartner(tx, partnerId, () => saveRecording(tx, bridge_id, audio, at));
  await discardMedia(tx, media_id);
}
