import { sql, type RawBuilder } from 'kysely';
import { Type, type Static } from 'typebox';
import type { Db } from '../core/database/Database';
import { may } from '../core/database/scope';
import { object } from '../core/schema';
import { lastDays, type Viewpoint } from './days';

const Trend = object({
  now: Type.Integer({ description: 'In these days' }),
  before: Type.Integer({ description: 'In as many days before, up to the same time of day' }),
});

export const Trends = object({
  new_customers: Trend,
  calls: Trend,
  missed_calls: Trend,
  new_revenue: Type.Array(object({ currency: Type.String(), monthly_revenue: Type.Integer() }), {
    description:
      'What the active subscriptions that began in these days bring each month, in cents. Empty without `billing.view`',
  }),
});
type Trends = Static<typeof Trends>;

export async function trends(db: Db, days: number, viewpoint: Viewpoint): Promise<Trends> {
  const earlier = sql`make_interval(days => ${days}::int)`;
  const trend = (table: string, time: string, amount: RawBuilder<unknown>): RawBuilder<unknown> => sql`(
    select json_build_object(
             'now', coalesce(sum(${amount}) filter (where ${sql.ref(time)} >= starts), 0),
             'before', coalesce(sum(${amount}) filter (where ${sql.ref(time)} <= ends - ${earlier}), 0))
      from ${sql.table(table)} where ${sql.ref(time)} between starts - ${earlier} and ends)`;

  return db
    .selectFrom(
      sql`(select min(starts) as starts, ${viewpoint.now}::timestamptz as ends
             from ${lastDays(days, viewpoint)} as days)`.as('span'),
    )
    .select([
      trend('customers_summary', 'created_at', sql`(status <> 'deleted')::int`).as('new_customers'),
      trend('call_counts', 'quarter', sql`inbound + outbound + local`).as('calls'),
      trend('call_counts', 'quarter', sql`missed`).as('missed_calls'),
      sql`(select coalesce(json_agg(sums order by monthly_revenue desc), '[]') from (
             select currency, sum(monthly_amount) as monthly_revenue from subscriptions_summary
              where ${may('billing.view')} and status = 'active' and starts_at between starts and ends group by currency) as sums)`.as(
        'new_revenue',
      ),
    ])
    .$castTo<Trends>()
    .executeTakeFirstOrThrow();
}
