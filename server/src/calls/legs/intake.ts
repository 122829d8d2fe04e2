import { sql } from 'kysely';
import { asPartner } from '../../core/database/asPartner';
import type { Tx } from '../../core/database/Database';
import { recordsOf, type CallRecord, type Numbers, type Party } from '../records';
import type { Story } from '../story';
import { isHandedOn, linesThatAnswered, withLegs, type Leg } from './legs';

/** A line that a call came to by way of another has a record under the call's id and its own. */
const onwardMark = /~[0-9a-f-]{36}$/;

export function callIdOf(record: { switch_call_id: string }): string {
  return record.switch_call_id.replace(onwardMark, '');
}

export interface ToldCall {
  story: Story;
  numbers: Numbers;
  records: CallRecord[];
}

/** Stores the calls' legs. Returns records for the lines that answered or passed on a call that was not to them. */
export async function logLegs(tx: Tx, calls: ToldCall[]): Promise<CallRecord[]> {
  const legs = calls.flatMap(({ story }) => story.legs);
  if (legs.length === 0) return [];
  const claims = JSON.stringify(legs.map(({ customer_id, start_time }) => ({ customer_id, start_time })));
  const { rows: resellers } = await sql<{ partner_id: string; customers: string[] }>`
    select partner_id, array_agg(distinct customer_id::text) as customers
      from jsonb_to_recordset(${claims}::text::jsonb) as leg (customer_id uuid, start_time timestamptz),
           partner_of_customer(customer_id) as partner_id
     where partner_id is not null and is_served(partner_id, start_time) group by partner_id`.execute(tx);

  const records: CallRecord[] = [];
  for (const { partner_id, customers } of resellers) {
    await asPartner(tx, partner_id, async () => {
      await writeLegs(
        tx,
        legs.filter(({ customer_id }) => customers.includes(customer_id)),
      );
      records.push(...(await onwardRecords(tx, calls)));
    });
  }
  return records;
}

async function writeLegs(tx: Tx, legs: Leg[]): Promise<void> {
  const columns = sql`customer_id, switch_call_id, switch_leg_id, reason, phone_line_id, destination, detail, through_carrier,
    cost_type, start_time, answered_at, ended_at, duration`;
  await sql`
    insert into call_legs (${columns})
    select ${columns} from jsonb_populate_recordset(null::call_legs, ${JSON.stringify(legs)}::text::jsonb)
        on conflict (switch_call_id, switch_leg_id) do update
       set answered_at = excluded.answered_at, ended_at = excluded.ended_at, duration = excluded.duration, detail = excluded.detail
     where call_legs.ended_at is null or excluded.ended_at is not null`.execute(tx);
}

/** Of the lines that the transaction's partner has. */
async function onwardRecords(tx: Tx, calls: ToldCall[]): Promise<CallRecord[]> {
  const wanted = calls.flatMap((call) => {
    const { legs } = call.story;
    const involved = new Set([...legs.map((leg) => leg.phone_line_id), ...linesThatAnswered(legs)]);
    for (const { phone_line_id } of call.records) involved.delete(phone_line_id);
    return [...involved].flatMap((lineId) => (lineId ? { call, lineId } : []));
  });
  if (wanted.length === 0) return [];

  const { rows: parties } = await sql<Party>`
    select 'callee' as side, partner_id, customer_id, id as phone_line_id,
           (select number from phone_numbers where phone_line_id = lines.id and usage = 'primary_number')
      from phone_lines as lines where id = any (${wanted.map(({ lineId }) => lineId)}::uuid[])`.execute(tx);
  return wanted.flatMap(({ call: { story, numbers, records }, lineId }) => {
    const party = parties.find(({ phone_line_id }) => phone_line_id === lineId);
    if (!party) return [];
    const caller = records.filter(({ side }) => side === 'caller');
    // An extension means something only to colleagues.
    const isForeign = caller[0]?.customer_id !== party.customer_id && (numbers.from?.length ?? 0) <= 6;
    const seen = { from: isForeign ? null : numbers.from, to: party.number ?? '', forwarded_to: null };
    // A group counts a call once, however many of its customer's lines have had it.
    const isCounted = records.some(
      ({ side, customer_id }) => side === 'callee' && customer_id === party.customer_id,
    );
    return recordsOf({ ...story, ...ownPart(story, lineId), call_id: `${story.call_id}~${lineId}` }, seen, [
      ...caller,
      party,
    ])
      .filter(({ side }) => side === 'callee')
      .map((record) => ({
        ...withLegs(record, story.legs),
        ...(isCounted && story.legs.some(isHandedOn) && { extension_id: undefined }),
      }));
  });
}

/** A line that a call was handed on to has had it only from its own answer. */
function ownPart({ legs }: Story, lineId: string): Partial<Story> {
  const own = legs.filter((leg) => linesThatAnswered([leg]).includes(lineId));
  const [first] = own;
  if (!first || !legs.some((leg) => isHandedOn(leg) && leg.start_time <= first.start_time)) return {};
  const duration = own.reduce((sum, leg) => sum + leg.duration, 0);
  return {
    start_time: first.start_time,
    answered_at: first.answered_at,
    ended_at: own.at(-1)?.ended_at,
    duration,
  };
}
