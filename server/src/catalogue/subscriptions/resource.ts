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
      .selectFrom('subscriptions_facts')
      .selectAll()
      .select([idsIn('sold_addons').as('addon_ids'), idsIn('sold_coupons').as('coupon_ids')]),
  searchable: true,
  summary: {
    of: 'subscriptions',
    tallied: ['status', 'plan_id', 'currency', 'monthly_amount'],
    fields: ['created_at', 'customer_name', 'plan_name', 'plan_quantity', 'starts_at'],
  },
});
