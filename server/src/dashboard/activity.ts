import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import type { Viewpoint } from './days';
import type { Activity } from './schemas';

const hoursShown = 24;
const liveCallsShown = 10;

export async function activity(tx: Tx, viewpoint: Viewpoint): Promise<Activity> {
  return {
    hours: await callsPerHour(tx, viewpoint),
    device_samples: await deviceSamples(tx, viewpoint.now),
    live_calls: await liveCalls(tx),
  };
}

async function callsPerHour(tx: Tx, { now, zone }: Viewpoint): Promise<Activity['hours']> {
  const { rows } = await sql<{ start: Date; total: number }>`
    select start, (select coalesce(sum(inbound + outbound + local), 0)::int from call_counts
                    where quarter >= start and quarter < start + interval '1 hour') as total
      from (select date_trunc('hour', ${now}::timestamptz, ${zone}) - make_interval(hours => age) as start
              from generate_series(0, ${hoursShown - 1}::int) as age) as hours
     order by start`.execute(tx);
  return rows.map(({ start, total }) => ({ start: start.toISOString(), total }));
}

async function deviceSamples(tx: Tx, now: Date): Promise<Activity['device_samples']> {
  const rows = await tx
    .selectFrom('device_samples')
    .select(['taken_at', 'registered'])
    .where('taken_at', '>', new Date(now.getTime() - hoursShown * 3_600_000))
    .orderBy('taken_at')
    .execute();
  return rows.map(({ taken_at, registered }) => ({ taken_at: taken_at.toISOString(), registered }));
}

async function liveCalls(tx: Tx): Promise<Activity['live_calls']> {
  const rows = await tx
    // Materialized, or the limit would tempt the planner to search the whole log from its newest end.
    .with(
      (cte) => cte('live').materialized(),
      (db) => db.selectFrom('calls').selectAll().where('ended_at', 'is', null),
    )
    .selectFrom('live')
    .leftJoin('customers', 'customers.id', 'live.customer_id')
    .select(['live.id', 'start_time', 'answered_at', 'direction', 'from_number', 'to_number'])
    .select('customers.display_name as customer_name')
    .orderBy('start_time', 'desc')
    .limit(liveCallsShown)
    .execute();
  return rows.map(({ start_time, answered_at, ...call }) => ({
    ...call,
    start_time: start_time.toISOString(),
    is_answered: answered_at !== null,
  }));
}
