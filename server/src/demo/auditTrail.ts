import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { accounts } from './accounts';

/** Has the audit trail tell how some of the demo came to be as it is, over the last days, by its staff member's hand. */
export async function seedAuditTrail(tx: Tx): Promise<void> {
  const { id } = await tx
    .selectFrom('users')
    .select('id')
    .where('email', '=', accounts.staff.email)
    .executeTakeFirstOrThrow();
  await sql`select set_config('app.user_id', ${id}, true)`.execute(tx);
  await sql`
    insert into audit_log (customer_id, phone_line_id, action, resource, resource_id, before, after, created_at)
    select customer_id, line_id, action, resource, id, before, after, now() - (turn * 29 + kind * 5) * interval '1 hour'
      from (
        select 1, row_number() over (order by account_number), id, null::uuid, 'update', 'customers', id,
               '{"status": "enabled"}'::jsonb, jsonb_build_object('status', status)
          from customers where status = 'suspended'
        union all
        select 2, row_number() over (order by name), null, null, 'update', 'plans', id,
               jsonb_build_object('price', price - 200), jsonb_build_object('price', price)
          from plans where price > 1000
        union all
        select 3, row_number() over (order by name), customer_id, null, 'update', 'phone_lines', id,
               '{"name": null}', jsonb_build_object('name', name)
          from phone_lines where name is not null
        union all
        select 4, row_number() over (order by mac desc), customer_id, null, 'reboot', 'devices', id, null, null
          from devices where status = 'enabled'
        union all
        select 5, row_number() over (order by number desc), customer_id, phone_line_id, 'update', 'phone_numbers', id,
               '{"e911enabled": false, "e911address_id": null}',
               jsonb_build_object('e911enabled', true, 'e911address_id', e911address_id)
          from phone_numbers where e911enabled
      ) as past (kind, turn, customer_id, line_id, action, resource, id, before, after)
     where turn <= 3`.execute(tx);
  await sql`select set_config('app.user_id', '', true)`.execute(tx);
}
