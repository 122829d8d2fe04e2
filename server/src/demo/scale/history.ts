import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { sampleDevices, sampleEveryMs } from '../../dashboard/Sampler';
import { callDays } from './calls';
import { idOf, pick, roll } from './dice';

const dayMs = 86_400_000;
const endUserRoutes = ['/voicemail/:filter?', '/logs', '/lines', '/fax/:filter?'];

/** That the staff member made each customer and each line. */
export async function writeAuditLog(tx: Tx, userId: string): Promise<void> {
  await sql`
    insert into audit_log (user_id, actor_name, customer_id, action, resource, resource_id, after, created_at)
    select ${userId}, (select first_name || ' ' || last_name from users where id = ${userId}), customer_id, 'create',
           resource, id, after, created_at
      from (select id as customer_id, 'customers' as resource, id, created_at,
                   jsonb_build_object('type', type, 'first_name', first_name, 'last_name', last_name, 'email', email) as after
              from customers
            union all
            select customer_id, 'phone_lines', id, created_at, jsonb_build_object('mode', mode) from phone_lines) as made
     order by created_at`.execute(tx);
}

/** The dashboards' past: end users' visits to the portal, and a day of device samples. */
export async function writeUsage(tx: Tx, visits: number): Promise<void> {
  await sql`
    with visitors as (select array_agg(id order by email) as ids from users where customer_id is not null)
    insert into visits (id, user_id, started_at, last_seen_at)
    select ${idOf('visit', 'serial')}, ids[1 + ${roll('serial', 'visitor', sql`cardinality(ids)`)}], started_at,
           started_at + ${roll('serial', 'stay', 600)} * interval '1 second'
      from visitors, generate_series(1, ${visits}::int) as serial, lateral (
        select now() - interval '10 minutes'
                     - ${callDays}::int * (1 - serial::float8 / ${visits}::int) * interval '1 day' as started_at) as times`.execute(
    tx,
  );
  await sql`
    insert into page_views (visit_id, route, views)
    select ${idOf('visit', 'serial')}, route, 1 + ${roll('serial', 'views', 3)}
      from generate_series(1, ${visits}::int) as serial,
           unnest(array['/home', ${pick('serial', 'page', endUserRoutes)}]) as route`.execute(tx);

  const now = Date.now();
  await sampleDevices(
    tx,
    Array.from({ length: dayMs / sampleEveryMs }, (_, age) => now - age * sampleEveryMs),
  );
}
