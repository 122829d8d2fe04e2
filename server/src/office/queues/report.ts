import { sql } from 'kysely';
import { Type, type Static } from 'typebox';
import type { Tx } from '../../core/database/Database';
import { nullable, object } from '../../core/schema';

const Figures = {
  calls: Type.Integer(),
  answered: Type.Integer(),
  abandoned: Type.Integer({ description: 'Hung up while they waited' }),
  exited: Type.Integer({ description: 'Went to the fallback' }),
  average_wait: nullable(Type.Integer({ description: 'In seconds, of the calls that were answered' })),
  longest_wait: nullable(Type.Integer({ description: 'In seconds, of any call' })),
};

export const Report = object({
  total: object(Figures),
  days: Type.Array(object({ date: Type.String({ format: 'date' }), ...Figures }), {
    description: "Those with calls, in the customer's time zone, the latest first",
  }),
});
type Report = Static<typeof Report>;

/** Of the callers who have stopped waiting, today and on the days before. */
export async function readReport(
  tx: Tx,
  queue: { id: string; customer_id: string },
  days: number,
): Promise<Report> {
  const { rows } = await sql<Report['total'] & { date: string | null }>`
    select date, count(*)::int as calls, count(answered_at)::int as answered,
           count(*) filter (where answered_at is null and detail is null)::int as abandoned,
           count(*) filter (where answered_at is null and detail is not null)::int as exited,
           round(avg(wait) filter (where answered_at is not null))::int as average_wait, round(max(wait))::int as longest_wait
      from customers, call_legs, lateral (
        select to_char(start_time at time zone timezone, 'YYYY-MM-DD') as date,
               extract(epoch from coalesce(answered_at, ended_at) - start_time) as wait) as parts
     where customers.id = ${queue.customer_id} and queue_id = ${queue.id} and wait is not null and detail is distinct from 'handed_on'
       and start_time >= (date_trunc('day', now() at time zone timezone) - make_interval(days => ${days - 1})) at time zone timezone
     group by rollup (date) order by date desc nulls first`.execute(tx);
  const [whole, ...each] = rows;
  if (!whole) throw new Error('A rollup always has its total.');
  const { date: _none, ...total } = whole;
  return { total, days: each.map((day) => ({ ...day, date: day.date ?? '' })) };
}
