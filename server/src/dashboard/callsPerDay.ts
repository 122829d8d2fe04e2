import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { lastDays, type Viewpoint } from './days';
import type { CallsPerDay } from './schemas';

type Kind = 'total' | 'inbound' | 'outbound' | 'local' | 'missed';

export async function callsPerDay(tx: Tx, days: number, viewpoint: Viewpoint): Promise<CallsPerDay> {
  const { rows } = await sql<{ date: string } & Record<Kind, number>>`
    select date, counted.*
      from ${lastDays(days, viewpoint)} as days cross join lateral (
        select coalesce(sum(inbound + outbound + local), 0)::int as total,
               coalesce(sum(inbound), 0)::int as inbound, coalesce(sum(outbound), 0)::int as outbound,
               coalesce(sum(local), 0)::int as local, coalesce(sum(missed), 0)::int as missed
          from call_counts where quarter >= starts and quarter < ends) as counted
     order by date`.execute(tx);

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
