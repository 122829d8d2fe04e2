// Who has what, in temporary tables from which the real ones are filled.
import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { towns } from '../vocabulary';
import { chance, idOf, roll, weighted } from './dice';

export const historyDays = 730;

/** For each customer. */
export const proportions = { numbers: 2, devices: 1, calls: 20, visits: 0.2 };

const weightedTowns = towns.flatMap(([weight, town]) => Array<typeof town>(weight).fill(town));

/** The digits of the local number with this serial. The factor shares none with the count, so no two are alike. */
export const numberOf = sql<string>`'1' || area_code || (2000000 + serial::bigint * 2750159 % 8000000)`;

/**
 * `seed_towns`, `seed_customers` and `seed_lines`. Customers and lines are numbered from 1 by `serial`, oldest first.
 * A quarter of the customers are businesses, with one to five lines, and the others have one.
 */
export async function layOut(tx: Tx, customers: number): Promise<void> {
  await sql`
    create temporary table seed_towns on commit drop as
    select (row_number() over ())::int - 1 as town, *
      from jsonb_to_recordset(${sql.lit(JSON.stringify(weightedTowns))})
           as (area_code text, city text, state text, postal_code text, timezone text)`.execute(tx);

  // The dates crowd towards today, as those of a growing business do.
  await sql`
    create temporary table seed_customers on commit drop as
    select serial, ${idOf('customer', 'serial')} as id, ${idOf('address', 'serial')} as address_id, seed_towns.*,
           serial % 4 = 0 as is_business, case when serial % 4 = 0 then 1 + serial / 4 % 5 else 1 end as lines,
           now() - interval '1 hour'
                 - ${sql.lit(historyDays)} * (1 - serial::float8 / ${sql.lit(customers)}) ^ 1.3 * interval '1 day' as created_at,
           case when serial <= 20 then 'enabled'
                else ${weighted('serial', 'status', { enabled: 46, disabled: 1, suspended: 2, pending: 1 })}
           end::customer_status as status
      from generate_series(1, ${sql.lit(customers)}) as serial
      join seed_towns on town = ${townOf('serial')}
     order by serial`.execute(tx);

  await sql`
    create temporary table seed_lines on commit drop as
    select *, ${idOf('line', 'serial')} as id, ${numberOf} as number,
           serial % 5 < 3 as has_device, ${chance('serial', 'e911', 94)} as has_e911
      from (select (row_number() over (order by serial, seat))::int as serial, seat, id as customer_id, address_id, town,
                   area_code, timezone, is_business, status as customer_status,
                   created_at + seat * interval '1 minute' as created_at
              from seed_customers, generate_series(1, lines) as seat) as seats`.execute(tx);
  await sql`analyze seed_towns, seed_customers, seed_lines`.execute(tx);
}

export function townOf(row: string): ReturnType<typeof roll> {
  return roll(row, 'town', weightedTowns.length);
}
