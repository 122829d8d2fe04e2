import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { chance, idOf, pick, roll, weighted } from './dice';

export const callDays = 90;
const callsPerLiveCall = 40_000;
const callsPerStatement = 100_000;

const inboundResults = { connected: 66, missed: 16, voicemail: 14, blocked: 2, device_offline: 2 };
const outboundResults = { connected: 78, no_answer: 15, busy: 5, call_failed: 2 };
const outsideAreas = ['212', '213', '305', '312', '415', '469', '602', '617', '702', '737', '832', '972'];

/** The calls of the last days, in order. They are busiest in the American afternoon, and the latest are still live. */
export async function writeCalls(tx: Tx, total: number): Promise<void> {
  await sql`
    create temporary table seed_callers on commit drop as
    select (row_number() over (order by md5(number)))::int - 1 as caller, id as line_id, customer_id, number
      from seed_lines where created_at < now() - make_interval(days => ${sql.lit(callDays)})`.execute(tx);
  await sql`analyze seed_callers`.execute(tx);

  for (let first = 1; first <= total; first += callsPerStatement)
    await writeBatch(tx, first, Math.min(first + callsPerStatement - 1, total), total);
}

async function writeBatch(tx: Tx, first: number, last: number, total: number): Promise<void> {
  // Squared, so that a few lines make many of the calls.
  const caller = sql`floor((${roll('serial', 'line', 1_000_000)} / 1e6::float8) ^ 2 * (select count(*) from seed_callers))::int`;
  // Calls are evenly spaced on a clock that runs slow around 19:00 UTC. It is right again after each whole day.
  const evenDay = sql`extract(epoch from now())::float8 / 86400 - ${sql.lit(callDays)} * (1 - serial::float8 / ${sql.lit(total)})`;
  const lag = (day: unknown): unknown => sql`0.13 * sin(2 * pi() * (${day} - 19 / 24.0))`;
  const today = sql`extract(epoch from now())::float8 / 86400`;

  await sql`
    with drawn as materialized (
      select serial, ${caller} as caller, to_timestamp((day - ${lag(sql`day`)} + ${lag(today)}) * 86400) as start_time,
             ${chance('serial', 'inbound', 55)} as is_inbound, ${roll('serial', 'reach', 100)} as reach,
             serial > ${sql.lit(total - Math.ceil(total / callsPerLiveCall))} as is_live
        from generate_series(${sql.lit(first)}, ${sql.lit(last)}) as serial, lateral (select ${evenDay} as day) as even),
    told as materialized (
      select *,
             case when is_live then 'unknown' when is_inbound then ${weighted('serial', 'result', inboundResults)}
                  else ${weighted('serial', 'result', outboundResults)} end::call_result as result,
             case when is_inbound and reach < 2 then null
                  when not is_inbound and reach < 3 then '4420'
                  when not is_inbound and reach < 12 then '1800'
                  else '1' || ${pick('serial', 'area', outsideAreas)} end
               || 2000000 + ${roll('serial', 'other party', 8_000_000)} as other,
             5 + 60000 / (40 + ${roll('serial', 'talk', 1500)}) as seconds
        from drawn join seed_callers using (caller)),
    written as (
      insert into calls (id, customer_id, phone_line_id, switch_call_id, side, direction, cost_type, number, from_number,
                         caller_id_number, to_number, sip_to_user, start_time, answered_at, ended_at, duration, result,
                         codec, created_at, updated_at)
      select ${idOf('call', 'serial')}, customer_id, line_id, 'seed-' || lpad(serial::text, 8, '0'),
             case when is_inbound then 'callee' else 'caller' end::call_side,
             case when is_inbound then 'inbound' else 'outbound' end::call_direction,
             case when other like '44%' then 'international' when other like '1800%' then 'tollfree' else 'local' end::call_cost_type,
             number, from_number, from_number, to_number, to_number, start_time,
             case when duration > 0 then start_time + interval '8 seconds' end,
             case when not is_live then start_time + (8 + duration) * interval '1 second' end,
             duration, result, 'PCMU', start_time, start_time
        from told, lateral (
          select case when is_inbound then other else number end as from_number,
                 case when is_inbound then number else other end as to_number,
                 case result when 'connected' then seconds when 'voicemail' then seconds % 60 + 2 else 0 end as duration) as parts
       order by serial
      returning (partner_id, start_time, direction, result, 1, import_id)::call_tally as tally)
    select add_call_tallies(array(select tally from written))`.execute(tx);
}
