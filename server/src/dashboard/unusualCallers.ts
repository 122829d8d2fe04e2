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
}

/** The customers whose international minutes today are far above their usual, those with the most first. */
export async function unusualCallers(db: Db, viewpoint: Viewpoint): Promise<UnusualCallers> {
  const { date, since, starts, ends } = await db
    .selectFrom(
      sql<{ date: string; since: Date; starts: Date; ends: Date }>`(
        select max(date) as date, min(starts) as since, max(starts) as starts, max(ends) as ends
          from ${lastDays(unusualCalling.usualDays + 1, viewpoint)} as days)`.as('span'),
    )
    .selectAll()
    .executeTakeFirstOrThrow();

  // Both sums come from the index of international calls alone, and the longer is skipped on a day without a candidate.
  const { rows } = await sql<Caller>`
    with today as (
      select customer_id, count(*)::int as calls, sum(duration)::float8 / 60 as minutes
        from calls where cost_type = 'international' and start_time >= ${starts} and start_time < ${ends}
       group by customer_id having sum(duration) >= ${unusualCalling.leastMinutes * 60}),
    earlier as materialized (
      select customer_id, sum(duration)::float8 / 60 as minutes
        from calls where cost_type = 'international' and start_time >= ${since} and start_time < ${starts}
         and exists (select from today)
       group by customer_id)
    select id, display_name as name, calls, today.minutes as "minutesToday",
           coalesce(earlier.minutes, 0) as "minutesBefore",
           extract(epoch from ${starts}::timestamptz - created_at)::float8 / 86400 as "daysAsCustomer"
      from today join customers on customers.id = today.customer_id left join earlier using (customer_id)
     order by today.minutes desc, id`.execute(db);

  const data = rows.filter(isUnusual).map((caller) => ({
    customer_id: caller.id,
    customer_name: caller.name,
    calls_today: caller.calls,
    minutes_today: Math.round(caller.minutesToday),
    usual_minutes: Math.round(usualMinutes(caller)),
  }));
  return { date, data };
}
