import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { lastDays, type Viewpoint } from './days';
import type { Analytics, Usage } from './schemas';

const routesShown = 10;

interface Sums {
  sessions: number;
  views: number;
  seconds: number;
}

export async function analytics(tx: Tx, days: number, viewpoint: Viewpoint): Promise<Analytics> {
  const { rows } = await sql<Sums & { date: string }>`
    select date, sums.*
      from ${lastDays(days, viewpoint)} as days cross join lateral (
        select count(*)::int as sessions,
               coalesce(sum((select sum(views) from page_views where visit_id = visits.id)), 0)::int as views,
               coalesce(sum(extract(epoch from last_seen_at - started_at)), 0)::float8 as seconds
          from visits where started_at >= starts and started_at < ends) as sums
     order by date`.execute(tx);
  const { rows: top_routes } = await sql<Analytics['top_routes'][number]>`
    select route, sum(views)::int as page_views
      from visits join page_views on visit_id = visits.id
     where started_at >= (select min(starts) from ${lastDays(days, viewpoint)} as days)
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
