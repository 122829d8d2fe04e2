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
    select to_char(day, 'YYYY-MM-DD') as date,
           day::timestamp at time zone ${zone} as starts,
           (day + 1)::timestamp at time zone ${zone} as ends
      from (select (${now}::timestamptz at time zone ${zone})::date - age as day
              from generate_series(0, ${count - 1}::int) as age) as dates)`;
}
