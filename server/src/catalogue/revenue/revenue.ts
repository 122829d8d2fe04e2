import { sql } from 'kysely';
import { Type, type Static } from 'typebox';
import type { Db } from '../../core/database/Database';
import { count } from '../../core/list/read';
import { id, object } from '../../core/schema';
import { unbilledCustomers } from './resource';

const sums = {
  subscriptions: Type.Integer({ description: 'How many are active' }),
  monthly_revenue: Type.Integer({ description: 'In cents' }),
};

export const Revenue = object({
  currencies: Type.Array(
    object({
      currency: Type.String(),
      ...sums,
      plans: Type.Array(object({ id: id(), name: Type.String(), ...sums })),
    }),
  ),
  unbilled_customers: Type.Integer({ description: 'The total of `GET /v2/unbilled_customers`' }),
});
type Revenue = Static<typeof Revenue>;

/** The currency and the plan that earn most come first. */
export async function revenue(db: Db): Promise<Revenue> {
  const { rows } = await sql<Revenue['currencies'][number]>`
    select currency, sum(subscriptions)::int as subscriptions, sum(monthly_revenue) as monthly_revenue,
           jsonb_agg(to_jsonb(by_plan) - 'currency' order by monthly_revenue desc, name) as plans
      from (select held.currency, plans.id, plans.name,
                   sum(count) as subscriptions, sum(count * monthly_amount) as monthly_revenue
              from subscriptions_tally as held
              join plans on plans.id = plan_id
             where held.status = 'active'
             group by held.currency, plans.id having sum(count) > 0) as by_plan
     group by currency
     order by monthly_revenue desc, currency`.execute(db);
  return { currencies: rows, ...(await count(db, unbilledCustomers, { unbilled_customers: {} })) };
}
