import { sql } from 'kysely';
import { impactRoute } from '../../core/list/impactRoute';

export const memberRemovalImpact = impactRoute({
  path: '/v2/partner/users/impact/delete',
  summary: 'Tell what removing colleagues would affect',
  access: 'staff',
  permission: 'team.view',
  noun: 'team member',
  subjects: (db, ids) =>
    db
      .selectFrom('users')
      .select(['id', 'email as name'])
      .where('customer_id', 'is', null)
      .where('id', 'in', ids),
  effects: {
    keys_remain: (db, ids) =>
      db
        .selectFrom('api_keys')
        .select('name')
        .where('id', 'in', (eb) =>
          eb
            .selectFrom('audit_log')
            .select('resource_id')
            .whereRef('resource_id', '=', 'api_keys.id')
            .where('action', '=', 'create')
            .where('user_id', 'in', ids),
        ),
    notices_go_on: (_db, ids) => sql`(
      select address as name from partners, unnest(notification_emails) as address
       where lower(address) in (select lower(email) from users where id = any (${ids}::uuid[])))`,
  },
});
