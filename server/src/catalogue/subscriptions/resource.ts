import { sql, type RawBuilder } from 'kysely';
import { defineResource } from '../../core/list/resource';
import { Subscription } from './schemas';

const idsIn = (column: string): RawBuilder<string[]> =>
  sql`jsonb_path_query_array(${sql.ref(column)}, '$[*].id')`;

export const subscriptions = defineResource({
  name: 'Subscription',
  noun: 'subscription',
  schema: Subscription,
  source: (tx) =>
    tx
      .selectFrom('current_subscriptions')
      .innerJoin('customers', 'customers.id', 'customer_id')
      .innerJoin('plans', 'plans.id', 'plan_id')
      .selectAll('current_subscriptions')
      .select([
        'customers.display_name as customer_name',
        'plans.name as plan_name',
        idsIn('sold_addons').as('addon_ids'),
        idsIn('sold_coupons').as('coupon_ids'),
        sql<string>`customers.search || ' ' || search_key(plans.name)`.as('search'),
      ]),
  searchable: true,
  summary: {
    of: 'subscriptions',
    tallied: ['status', 'plan_id', 'currency', 'monthly_amount'],
    fields: ['customer_name', 'plan_name', 'plan_quantity', 'starts_at'],
    lapsing: ['status', 'monthly_amount'],
  },
});
