import { sql } from 'kysely';
import type { Db } from '../core/database/Database';
import { lastDays, periodOf, type Viewpoint } from './days';
import type { Analytics, Usage } from './schemas';

const routesShown = 10;

interface Sums {
  sessions: number;
  views: number;
  seconds: number;
}

export async function analytics(db: Db, days: number, viewpoint: Viewpoint): Promise<Analytics> {
  const { period, isInAny } = periodOf('quarter');
  const { rows } = await sql<Sums & { date: string }>`
    with periods as ${lastDays(days, viewpoint)},
    sums as materialized (
      select ${period} as period, sum(sessions)::int as sessions, sum(views)::int as views, sum(seconds)::float8 as seconds
        from visit_counts where ${isInAny} group by 1)
    select date, coalesce(sessions, 0) as sessions, coalesce(views, 0) as views, coalesce(seconds, 0) as seconds
      from periods left join sums using (period)
     order by date`.execute(db);

  const sumOf = (name: keyof Sums): number => rows.reduce((sum, row) => sum + row[name], 0);
  return {
    ...usage({ sessions: sumOf('sessions'), views: sumOf('views'), seconds: sumOf('seconds') }),
    days: rows.map((row) => ({ date: row.date, ...usage(row) })),
    top_routes: await topRoutes(db, days, viewpoint),
  };
}

/** Adds up the days of UTC that the range touches, less the visits of the first and the last that are outside it. */
async function topRoutes(db: Db, days: number, viewpoint: Viewpoint): Promise<Analytics['top_routes']> {
  const { rows } = await sql<Analytics['top_routes'][number]>`
    with span as materialized (
      select min(starts) as starts, max(ends) as ends, utc_day_of(min(starts)) as utc_starts,
             utc_day_of(max(ends)) + interval '24 hours' as utc_ends
        from ${lastDays(days, viewpoint)} as periods),
    outside as (
      select id from span, visits where started_at >= utc_starts and started_at < starts
      union all
      select id from span, visits where started_at >= ends and started_at < utc_ends)
    select route, sum(views)::int as page_views
      from (select route, views from span, route_counts where utc_day >= utc_starts and utc_day < utc_ends
            union all
            select route, -views from page_views where visit_id = any (array(table outside))) as counted
     group by route having sum(views) > 0 order by 2 desc, route limit ${routesShown}`.execute(db);
  return rows;
}

function usage({ sessions, views, seconds }: Sums): Usage {
  return {
    sessions,
    page_views: views,
    pages_per_session: sessions > 0 ? Math.round((views / sessions) * 10) / 10 : null,
    average_seconds: sessions > 0 ? Math.round(seconds / sessions) : null,
  };
}
