import { sql } from 'kysely';
import { reportEmergencyCall } from '../calls/emergency';
import type { CallEvent } from '../calls/events';
import { attachRecording, logCalls } from '../calls/intake';
import { asPartner } from '../core/database/asPartner';
import type { Tx } from '../core/database/Database';
import { Problem } from '../core/http/Problem';
import { alertOfCap } from '../customers/international/capAlert';
import { wavType } from '../messages/formats/wav';
import { keepRecording, noteJoined } from './conference';
import { readEvent, type EventOf, type Receipt, type SwitchEvent } from './events';
import { takeForwarding } from './forwarding';
import { discardMedia, requireMedia, stagedMedia } from './media';
import { deliverMessage, takeFaxResult } from './messages';
import { takeOfficeChange, takePrompt } from './office';
import { ownerOf } from './owner';

type RecordedEvent = EventOf<'call.recorded'>;

/** Applies a batch of events, each once. One that is unusable is not remembered, so it can be sent again. */
export async function takeEvents(tx: Tx, sent: unknown[]): Promise<Receipt> {
  // Two batches at once would each tell a call's story without the other's part of it.
  await sql`select pg_advisory_xact_lock(hashtext('patchbay intake of ' || current_switch())), forget_stale_intake()`.execute(
    tx,
  );

  const events: SwitchEvent[] = [];
  const unusable: Receipt['unusable'] = [];
  for (const read of sent.map(readEvent)) {
    if ('type' in read) events.push(read);
    else unusable.push(read);
  }

  const fresh = await remember(
    tx,
    events.filter((event) => !workOf(event)),
  );
  for (const event of events) {
    const work = workOf(event);
    if (!work) continue;
    const refusal = await refusalOf(tx, async () => {
      if ((await remember(tx, [event])).length === 0) return;
      await work(tx);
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

/** What an event does by itself. That depends on something that may be missing, so such an event can be refused. */
function workOf(event: SwitchEvent): ((tx: Tx) => Promise<unknown>) | undefined {
  switch (event.type) {
    case 'call.recorded':
      return (tx) => requireMedia(tx, event.media_id, wavType);
    case 'conference.joined':
      return (tx) => noteJoined(tx, event);
    case 'conference.recorded':
      return (tx) => keepRecording(tx, event);
    case 'voicemail.received':
    case 'fax.received':
      return (tx) => deliverMessage(tx, event);
    case 'fax.result':
      return (tx) => takeFaxResult(tx, event);
    case 'forwarding.changed':
      return (tx) => takeForwarding(tx, event);
    case 'office.changed':
      return (tx) => takeOfficeChange(tx, event);
    case 'prompt.recorded':
      return (tx) => takePrompt(tx, event);
    case 'international.capped':
      return async (tx) =>
        asPartner(tx, await ownerOf(tx, 'customer', event.customer_id, event.at), () =>
          alertOfCap(tx, event.customer_id, event.minutes),
        );
    default:
      return undefined;
  }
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
  for (const { call_id, media_id, line_id } of events.filter((event) => event.type === 'call.recorded')) {
    const audio = await stagedMedia(tx, media_id);
    if (audio && (await attachRecording(tx, call_id, audio, line_id))) await discardMedia(tx, media_id);
  }
}
