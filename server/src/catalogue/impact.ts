import { sql } from 'kysely';
import type { Route } from '../core/http/route';
import { impactRoute } from '../core/list/impactRoute';
import { addons } from './addons/resource';
import { coupons } from './coupons/resource';
import { plans } from './plans/resource';
import { subscriptions } from './subscriptions/resource';
import { unchargedAddons } from './subscriptions/subscriptions';

function archiveImpact(table: 'plans' | 'addons' | 'coupons', noun: string): Route {
  const sold = { plans: 'sold_plan', addons: 'sold_addons', coupons: 'sold_coupons' }[table];
  return impactRoute({
    path: `/v2/${table}/impact/archive`,
    summary: `Tell which subscriptions would keep an archived ${noun}`,
    access: 'staff',
    permission: 'billing.view',
    noun,
    subjects: (db, ids) => db.selectFrom(table).select(['id', 'name']).where('id', 'in', ids),
    effects: {
      subscriptions_continue: (db, ids) =>
        db
          .selectFrom('current_subscriptions as held')
          .innerJoin('customers', 'customers.id', 'held.customer_id')
          .select('display_name as name')
          .where(sql<boolean>`held.status <> 'cancelled'`)
          .where(
            sql<boolean>`jsonb_exists_any(jsonb_path_query_array(${sql.ref(sold)}, '$[*].id'), ${ids}::text[])`,
          ),
    },
  });
}

export const catalogueImpactRoutes = [
  archiveImpact('plans', plans.noun),
  archiveImpact('addons', addons.noun),
  archiveImpact('coupons', coupons.noun),
  impactRoute({
    path: '/v2/subscriptions/impact/cancel',
    summary: 'Tell what cancelling these subscriptions would affect',
    access: 'staff',
    permission: 'billing.view',
    noun: subscriptions.noun,
    subjects: (db, ids) =>
      db
        .selectFrom('subscriptions')
        .innerJoin('customers', 'customers.id', 'customer_id')
        .select(['subscriptions.id', sql<string>`display_name || ' · ' || (sold_plan ->> 'name')`.as('name')])
        .where('subscriptions.id', 'in', ids),
    effects: {
      charges_dropped: unchargedAddons,
      lines_unbilled: (db, ids) =>
        db
          .selectFrom('phone_lines as lines')
          .select(sql<string | null>`line_label(lines.id)`.as('name'))
          .where('lines.status', '=', 'enabled')
          .where(
            'lines.customer_id',
            'in',
            db.selectFrom('subscriptions').select('customer_id').where('id', 'in', ids),
          ).where(sql<boolean>`not exists (
            select from current_subscriptions as other
             where other.customer_id = lines.customer_id and other.status <> 'cancelled' and other.id <> all (${ids}::uuid[]))`),
    },
  }),
];
