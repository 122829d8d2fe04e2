import { sql } from 'kysely';
import { reportEmergencyCall } from '../calls/emergency';
import type { CallEvent } from '../calls/events';
import { attachRecording, logCalls } from '../calls/intake';
import type { Tx } from '../core/database/Database';
import { Problem } from '../core/http/Problem';
import { wavType } from '../messages/formats/wav';
import { keepRecording } from './conference';
import {
  readEvent,
  type ConferenceEvent,
  type MessageEvent,
  type Receipt,
  type RecordedEvent,
  type SwitchEvent,
} from './events';
import { discardMedia, requireMedia, stagedMedia } from './media';
import { deliverMessage } from './messages';

/** Applies a batch of events, each once. One that is unusable is not remembered, so it can be sent again. */
export async function takeEvents(tx: Tx, sent: unknown[]): Promise<Receipt> {
  // Two batches at once would each tell a call's story without the other's part of it.
  await sql`select pg_advisory_xact_lock(hashtext('patchbay intake')), forget_stale_intake()`.execute(tx);

  const events: SwitchEvent[] = [];
  const unusable: Receipt['unusable'] = [];
  for (const read of sent.map(readEvent)) {
    if ('type' in read) events.push(read);
    else unusable.push(read);
  }

  const fresh = await remember(
    tx,
    events.filter((event) => !canBeRefused(event)),
  );
  for (const event of events.filter(canBeRefused)) {
    const refusal = await refusalOf(tx, async () => {
      if ((await remember(tx, [event])).length === 0) return;
      if (event.type === 'call.recorded') await requireMedia(tx, event.media_id, wavType);
      else if (event.type === 'conference.recorded') await keepRecording(tx, event);
      else await deliverMessage(tx, event);
      fresh.push(event);
    });
    if (refusal) unusable.push({ id: event.id, reason: refusal });
  }

  await retellCalls(
    tx,
    fresh.filter(isAboutCall).map(({ call_id }) => call_id),
  );
  for (const event of fresh)
    if (event.type === 'call.started' && event.to === '911') await reportEmergencyCall(tx, event);
  await sql`select close_interrupted_calls(), forget_ended_bridge_calls()`.execute(tx);
  return { accepted: fresh.length, repeated: sent.length - fresh.length - unusable.length, unusable };
}

function isAboutCall(event: SwitchEvent): event is CallEvent | RecordedEvent {
  return event.type.startsWith('call.');
}

/** These depend on something that may be missing: an upload, a line, a bridge or a fax. */
function canBeRefused(event: SwitchEvent): event is MessageEvent | RecordedEvent | ConferenceEvent {
  return [
    'call.recorded',
    'conference.recorded',
    'voicemail.received',
    'fax.received',
    'fax.result',
  ].includes(event.type);
}

/** Returns those of the events that are new. */
async function remember(tx: Tx, events: SwitchEvent[]): Promise<SwitchEvent[]> {
  const { rows } = await sql<{ id: string }>`
    select remember_switch_events(${JSON.stringify(events)}::text::jsonb) as id`.execute(tx);
  const newIds = new Set(rows.map(({ id }) => id));
  return events.filter(({ id }) => newIds.delete(id));
}

/** Undoes `work` alone if it is refused, and gives the reason. A fault of ours still fails the batch, for a retry. */
async function refusalOf(tx: Tx, work: () => Promise<void>): Promise<string | undefined> {
  await sql`savepoint event`.execute(tx);
  try {
    await work();
    await sql`release savepoint event`.execute(tx);
    return undefined;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    await sql`rollback to savepoint event`.execute(tx);
    return error.message;
  }
}

async function retellCalls(tx: Tx, callIds: string[]): Promise<void> {
  const { rows } = await sql<{ event: CallEvent | RecordedEvent }>`
    select events_of_calls(${callIds}::text[]) as event`.execute(tx);
  const events = rows.map(({ event }) => event);
  await logCalls(
    tx,
    events.filter((event) => event.type !== 'call.recorded'),
  );
  // A recording that comes before its call's start waits where it was uploaded.
  for (const { call_id, media_id } of events.filter((event) => event.type === 'call.recorded')) {
    const audio = await stagedMedia(tx, media_id);
    if (audio && (await attachRecording(tx, call_id, audio.content))) await discardMedia(tx, media_id);
  }
}
