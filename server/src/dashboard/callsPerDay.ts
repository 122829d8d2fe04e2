import { sql } from 'kysely';
import type { Db } from '../core/database/Database';
import { lastDays, periodOf, type Viewpoint } from './days';
import type { CallsPerDay } from './schemas';

type Kind = 'total' | 'inbound' | 'outbound' | 'local' | 'missed';

export async function callsPerDay(db: Db, days: number, viewpoint: Viewpoint): Promise<CallsPerDay> {
  const { period, isInAny } = periodOf('quarter');
  const { rows } = await sql<{ date: string } & Record<Kind, number>>`
    with periods as ${lastDays(days, viewpoint)},
    counted as materialized (
      select ${period} as period, sum(inbound)::int as inbound, sum(outbound)::int as outbound,
             sum(local)::int as local, sum(missed)::int as missed
        from call_counts where ${isInAny} group by 1)
    select date, coalesce(inbound + outbound + local, 0) as total, coalesce(inbound, 0) as inbound,
           coalesce(outbound, 0) as outbound, coalesce(local, 0) as local, coalesce(missed, 0) as missed
      from periods left join counted using (period)
     order by date`.execute(db);

  const [first, last] = [rows[0], rows.at(-1)];
  if (!first || !last) throw new Error('A range has no days.');
  const sumOf = (kind: Kind): number => rows.reduce((sum, row) => sum + row[kind], 0);
  return {
    from: first.date,
    to: last.date,
    days: rows.map(({ date, total }) => ({ date, total })),
    total: sumOf('total'),
    inbound: sumOf('inbound'),
    outbound: sumOf('outbound'),
    local: sumOf('local'),
    missed: sumOf('missed'),
  };
}
