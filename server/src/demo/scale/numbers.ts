import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { idOf, roll } from './dice';
import { numberOf, townOf } from './layout';

/** Each line has a primary number, and two in fifteen a toll-free one too. The rest of `total` is in inventory. */
export async function writeNumbers(tx: Tx, total: number): Promise<void> {
  await sql`
    with held as (
      select serial, town, area_code, customer_id, id as line_id, 'primary_number' as usage, 'local' as type,
             case when has_e911 then address_id end as address_id, created_at
        from seed_lines
      union all
      select serial, null, '888', customer_id, id, 'virtual_number', 'tollfree', null, created_at + interval '30 seconds'
        from seed_lines where serial % 15 < 2),
    stock as (
      select serial, town, area_code, null::uuid, null::uuid, 'unassigned', 'local', null::uuid,
             now() - ${roll('serial', 'bought', 120 * 24 * 60)} * interval '1 minute'
        from generate_series((select count(*)::int + 1 from held), ${total}::int) as serial
        join seed_towns on town = ${townOf('serial')}),
    numbered as (select *, ${numberOf} as number from (table held union all table stock) as every)
    insert into phone_numbers (id, customer_id, phone_line_id, number, number_display, number_national, type, status, usage,
                               country, state, city, rate_center, area_code, e911enabled, e911address_id, e911_status,
                               proof, created_at, updated_at)
    select ${idOf('number', 'number')}, customer_id, line_id, number,
           format('(%s) %s-%s', numbered.area_code, substr(number, 5, 3), substr(number, 8)), substr(number, 2),
           type::number_type, case when customer_id is null then 'reseller_inventory' else 'enabled' end::number_status,
           usage::number_usage, 'US', state, city, upper(city), numbered.area_code, address_id is not null, address_id,
           case when address_id is null then 'disabled' else 'active' end::e911_status, 'carrier', created_at, created_at
      from numbered left join seed_towns using (town)
     order by created_at`.execute(tx);

  await sql`
    insert into number_assignments (number_id, customer_id, started_at, created_at, updated_at)
    select id, customer_id, created_at, created_at, created_at from phone_numbers where customer_id is not null`.execute(
    tx,
  );
}
