import { sql, type RawBuilder } from 'kysely';

/** When and where a dashboard is being looked at. */
export interface Viewpoint {
  now: Date;
  zone: string;
}

/**
 * A table of the last days, with each one's `date` and the instants at which it `starts` and `ends`. They are found
 * as a list's date filter finds them, so a day on which the clocks change has its 23 or 25 hours in both.
 */
export function lastDays(count: number, { now, zone }: Viewpoint): RawBuilder<unknown> {
  return sql`(
    select to_char(day, 'YYYY-MM-DD') as date, ${count}::int - age as period,
           day::timestamp at time zone ${zone} as starts,
           (day + 1)::timestamp at time zone ${zone} as ends
      from (select (${now}::timestamptz at time zone ${zone})::date - age as day, age
              from generate_series(0, ${count - 1}::int) as age) as dates)`;
}

/**
 * For a query with a table `periods`, numbered from 1: the period that a time is in, and whether it is in any.
 * Grouping by it reads a table once, where a join on the range may read it again for each period.
 */
export function periodOf(column: string): Record<'period' | 'isInAny', RawBuilder<unknown>> {
  const time = sql.ref(column);
  return {
    period: sql`width_bucket(${time}, array(select starts from periods order by period))`,
    isInAny: sql`${time} >= (select min(starts) from periods) and ${time} < (select max(ends) from periods)`,
  };
}
