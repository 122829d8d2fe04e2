// A switch serves many partners, so these run in no scope and enter each partner's for its own rows.
import { sql } from 'kysely';
import { asPartner } from '../core/database/asPartner';
import type { Tx } from '../core/database/Database';
import { saveFile, type Media } from '../core/files/files';
import type { CallEvent } from './events';
import { logLegs } from './legs/intake';
import { withLegs } from './legs/legs';
import { measuredEnds, writeQuality } from './quality/intake';
import { numbersOf, recordsOf, type CallRecord, type Party } from './records';
import { storiesOf } from './story';

/** What the start of a call settles. Only its legs can add to it later: the group that it came to, and the member who answered. */
const fixedColumns = [
  'customer_id',
  'phone_line_id',
  'extension_id',
  'switch_call_id',
  'side',
  'direction',
  'number',
  'from_number',
  'from_name',
  'caller_id_number',
  'to_number',
  'sip_to_user',
  'start_time',
] as const satisfies (keyof CallRecord)[];

const outcomeColumns = [
  'type',
  'cost_type',
  'forwarded_to',
  'answered_at',
  'ended_at',
  'duration',
  'result',
  'cause',
  'sip_code',
  'codec',
] as const satisfies (keyof CallRecord)[];

const columns = sql.join([...fixedColumns, ...outcomeColumns].map((name) => sql.id(name)));

/** Writes each call into the log of every party to it. It takes all that is known of a call, and can be repeated. */
export async function logCalls(tx: Tx, events: CallEvent[]): Promise<void> {
  const told = storiesOf(events).map((story) => ({ story, numbers: numbersOf(story) }));
  if (told.length === 0) return;
  const starts = told.map(({ story: { call_id, endpoint, trunk_of, start_time }, numbers }) => ({
    call_id,
    endpoint,
    trunk_of,
    start_time,
    from_number: numbers.from,
    to_number: numbers.to,
  }));
  const { rows } = await sql<Party & { call_id: string }>`
    select * from call_parties(${JSON.stringify(starts)}::text::jsonb)`.execute(tx);

  const parties = new Map<string, Party[]>();
  for (const { call_id, ...party } of rows) parties.set(call_id, [...(parties.get(call_id) ?? []), party]);
  const { rows: extensions } = await sql<Party & { call_id: string }>`
    select *, 'callee' as side from called_extensions(${JSON.stringify(starts)}::text::jsonb)`.execute(tx);
  for (const { call_id, ...callee } of extensions)
    parties.set(call_id, [...(parties.get(call_id) ?? []).filter(({ side }) => side === 'caller'), callee]);

  const calls = told.map(({ story, numbers }) => ({
    story,
    numbers,
    records: recordsOf(story, numbers, parties.get(story.call_id) ?? []).map((record) =>
      withLegs(record, story.legs),
    ),
  }));
  const records = [...calls.flatMap((call) => call.records), ...(await logLegs(tx, calls))];
  const measured = measuredEnds(events, calls);
  for (const partnerId of new Set(records.map(({ partner_id }) => partner_id))) {
    const own = records.filter(({ partner_id }) => partner_id === partnerId);
    await asPartner(tx, partnerId, async () => {
      await writeRecords(tx, own);
      await writeQuality(
        tx,
        measured.filter(({ customer_id }) => own.some((record) => record.customer_id === customer_id)),
      );
    });
  }
}

/** Adds records that only `import_id` being done will show, and returns how many of them were not there yet. */
export async function stageRecords(tx: Tx, import_id: string, records: CallRecord[]): Promise<number> {
  if (records.length === 0) return 0;
  const { numAffectedRows } = await sql`
    insert into calls (import_id, ${columns})
    select ${import_id}::uuid, ${columns}
      from jsonb_populate_recordset(null::calls, ${JSON.stringify(records)}::text::jsonb)
        on conflict do nothing`.execute(tx);
  return Number(numAffectedRows);
}

async function writeRecords(tx: Tx, records: CallRecord[]): Promise<void> {
  const updates = sql.join(outcomeColumns.map((name) => sql`${sql.id(name)} = ${sql.id('excluded', name)}`));
  await sql`
    insert into calls (${columns})
    select ${columns} from jsonb_populate_recordset(null::calls, ${JSON.stringify(records)}::text::jsonb)
        on conflict (switch_call_id, side) do update set ${updates},
           phone_line_id = coalesce(calls.phone_line_id, excluded.phone_line_id),
           extension_id = coalesce(excluded.extension_id, calls.extension_id)
     where calls.ended_at is null or excluded.ended_at is not null`.execute(tx);
}

/** Gives a recording to the parties that asked for it, or to one line. False if the call is in no log. */
export async function attachRecording(
  tx: Tx,
  callId: string,
  audio: Media,
  lineId?: string,
): Promise<boolean> {
  const parties = lineId ? sql`recording_line(${callId}, ${lineId})` : sql`recording_parties(${callId})`;
  const { rows } = await sql<{ id: string; partner_id: string; customer_id: string | null }>`
    select * from ${parties}`.execute(tx);
  for (const { id, partner_id, customer_id } of rows) {
    await asPartner(tx, partner_id, async () => {
      const recording_id = await saveFile(tx, {
        ...audio,
        customerId: customer_id,
        contentType: 'audio/wav',
      });
      await tx.updateTable('calls').set({ recording_id }).where('id', '=', id).execute();
    });
  }
  return rows.length > 0;
}
