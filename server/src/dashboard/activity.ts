import { sql } from 'kysely';
import type { Db } from '../core/database/Database';
import { periodOf, type Viewpoint } from './days';
import type { Activity } from './schemas';

const hoursShown = 24;
const liveCallsShown = 10;

export async function activity(db: Db, viewpoint: Viewpoint): Promise<Activity> {
  return {
    hours: await callsPerHour(db, viewpoint),
    device_samples: await deviceSamples(db, viewpoint.now),
    live_calls: await liveCalls(db),
  };
}

async function callsPerHour(db: Db, { now, zone }: Viewpoint): Promise<Activity['hours']> {
  const { period, isInAny } = periodOf('quarter');
  const { rows } = await sql<{ start: Date; total: number }>`
    with periods as (
      select period, starts, starts + interval '1 hour' as ends
        from generate_series(1, ${hoursShown}::int) as period cross join lateral (
          select date_trunc('hour', ${now}::timestamptz, ${zone})
                 - make_interval(hours => ${hoursShown}::int - period) as starts) as hours),
    counted as materialized (
      select ${period} as period, sum(inbound + outbound + local)::int as total
        from call_counts where ${isInAny} group by 1)
    select starts as start, coalesce(total, 0) as total from periods left join counted using (period)
     order by start`.execute(db);
  return rows.map(({ start, total }) => ({ start: start.toISOString(), total }));
}

async function deviceSamples(db: Db, now: Date): Promise<Activity['device_samples']> {
  const rows = await db
    .selectFrom('device_samples')
    .select(['taken_at', 'registered'])
    .where('taken_at', '>', new Date(now.getTime() - hoursShown * 3_600_000))
    .orderBy('taken_at')
    .execute();
  return rows.map(({ taken_at, registered }) => ({ taken_at: taken_at.toISOString(), registered }));
}

async function liveCalls(db: Db): Promise<Activity['live_calls']> {
  const rows = await db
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
