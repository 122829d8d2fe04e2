import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { lastDays, periodOf, type Viewpoint } from './days';
import type { Analytics, Usage } from './schemas';

const routesShown = 10;

interface Sums {
  sessions: number;
  views: number;
  seconds: number;
}

export async function analytics(tx: Tx, days: number, viewpoint: Viewpoint): Promise<Analytics> {
  const { period, isInAny } = periodOf('started_at');
  const { rows } = await sql<Sums & { date: string }>`
    with periods as ${lastDays(days, viewpoint)},
    sums as materialized (
      select ${period} as period, count(*)::int as sessions,
             sum((select sum(views) from page_views where visit_id = visits.id))::int as views,
             sum(extract(epoch from last_seen_at - started_at))::float8 as seconds
        from visits where ${isInAny} group by 1)
    select date, coalesce(sessions, 0) as sessions, coalesce(views, 0) as views, coalesce(seconds, 0) as seconds
      from periods left join sums using (period)
     order by date`.execute(tx);
  const { rows: top_routes } = await sql<Analytics['top_routes'][number]>`
    with periods as ${lastDays(days, viewpoint)}
    select route, sum(views)::int as page_views
      from visits join page_views on visit_id = visits.id where ${isInAny}
     group by route order by 2 desc, route limit ${routesShown}`.execute(tx);

  const sumOf = (name: keyof Sums): number => rows.reduce((sum, row) => sum + row[name], 0);
  return {
    ...usage({ sessions: sumOf('sessions'), views: sumOf('views'), seconds: sumOf('seconds') }),
    days: rows.map((row) => ({ date: row.date, ...usage(row) })),
    top_routes,
  };
}

function usage({ sessions, views, seconds }: Sums): Usage {
  return {
    sessions,
    page_views: views,
    pages_per_session: sessions > 0 ? Math.round((views / sessions) * 10) / 10 : null,
    average_seconds: sessions > 0 ? Math.round(seconds / sessions) : null,
  };
}
