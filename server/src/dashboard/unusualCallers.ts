import { unusualCalling } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import type { Db } from '../core/database/Database';
import { lastDays, type Viewpoint } from './days';
import type { UnusualCallers } from './schemas';
import { isUnusual, usualMinutes, type CallingAbroad } from './unusualCalling';

interface Caller extends CallingAbroad {
  id: string;
  name: string;
  calls: number;
  first: Date;
  last: Date;
}

/** A day, by the calendar or by the clock. */
interface Span {
  starts: Date;
  ends: Date;
  /** Leaves out the calls that staff have seen in an alert, and dismissed. */
  afterDismissals?: boolean;
}

/** The customers whose international minutes in a day are far above their usual, those with the most first. */
export async function callersAbove(db: Db, { starts, ends, afterDismissals }: Span): Promise<Caller[]> {
  const since = sql`${starts}::timestamptz - make_interval(hours => ${unusualCalling.usualDays * 24}::int)`;
  const isUnseen = sql`not exists (
    select from calling_alerts as alert
     where alert.customer_id = calls.customer_id and dismissed_at is not null and start_time <= alert.until)`;

  // Both sums come from the index of international calls alone, and the longer is skipped on a day without a candidate.
  const { rows } = await sql<Caller>`
    with today as (
      select customer_id, count(*)::int as calls, sum(duration)::float8 / 60 as minutes,
             min(start_time) as first, max(start_time) as last
        from calls where cost_type = 'international' and start_time >= ${starts} and start_time < ${ends}
         and ${afterDismissals ? isUnseen : sql`true`}
       group by customer_id having sum(duration) >= ${unusualCalling.leastMinutes * 60}),
    earlier as materialized (
      select customer_id, sum(duration)::float8 / 60 as minutes
        from calls where cost_type = 'international' and start_time >= ${since} and start_time < ${starts}
         and exists (select from today)
       group by customer_id)
    select id, display_name as name, calls, first, last, today.minutes as "minutesToday",
           coalesce(earlier.minutes, 0) as "minutesBefore",
           extract(epoch from ${starts}::timestamptz - created_at)::float8 / 86400 as "daysAsCustomer"
      from today join customers on customers.id = today.customer_id left join earlier using (customer_id)
     order by today.minutes desc, id`.execute(db);
  return rows.filter(isUnusual);
}

/** Today's, where the viewer is. */
export async function unusualCallers(db: Db, viewpoint: Viewpoint): Promise<UnusualCallers> {
  const { date, ...today } = await db
    .selectFrom(sql<{ date: string; starts: Date; ends: Date }>`${lastDays(1, viewpoint)}`.as('days'))
    .select(['date', 'starts', 'ends'])
    .executeTakeFirstOrThrow();
  const data = (await callersAbove(db, today)).map((caller) => ({
    customer_id: caller.id,
    customer_name: caller.name,
    calls_today: caller.calls,
    minutes_today: Math.round(caller.minutesToday),
    usual_minutes: Math.round(usualMinutes(caller)),
  }));
  return { date, data };
}
