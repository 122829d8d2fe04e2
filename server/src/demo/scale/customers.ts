import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { brandWords, firstNames, lastNames, mailDomains, streets, trades } from '../vocabulary';
import { chance, pick, roll } from './dice';

// With the demo's surnames alone, each would be as common as Smith.
const stems =
  `Ash Bar Bel Black Brad Brook Cald Carl Craw Dal Dun East Ever Fair Gold Gran Hal Har Hol King Lang Lind
  Mar Mid Mor New Nor Oak Pem Rad Red Ross Shel Stan Thorn Wake Wal West Whit Win`.split(/\s+/);
const endings =
  `berg borne bridge brook bury by combe croft dale den field ford gate ham hill hurst land ley low man
  mont more quist ridge son stead ton wick wood worth`.split(/\s+/);

const lastName = sql`case when ${chance('serial', 'common name', 40)} then ${pick('serial', 'last name', lastNames)}
  else ${pick('serial', 'stem', stems)} || ${pick('serial', 'ending', endings)} end`;

/** Each with an address, and a fifth of them with a user who has yet to choose a password. */
export async function writeCustomers(tx: Tx): Promise<void> {
  await sql`
    insert into customers (id, type, status, first_name, last_name, business_name, email, phone, timezone, portal_access,
                           created_at, updated_at)
    select id, case when is_business then 'business' else 'personal' end::customer_type, status, first_name, last_name,
           case when is_business then
             case when ${chance('serial', 'brand', 30)} then ${pick('serial', 'brand word', brandWords)} else last_name end
             || ' ' || ${pick('serial', 'trade', trades)} end,
           search_key(first_name) || '.' || search_key(last_name) || serial || '@' || ${pick('serial', 'domain', mailDomains)},
           area_code || (2000000 + ${roll('serial', 'phone', 8_000_000)}), timezone, serial % 5 = 1, created_at, created_at
      from (select *, ${pick('serial', 'first name', firstNames)} as first_name, ${lastName} as last_name
              from seed_customers order by serial) as named`.execute(tx);

  await sql`
    insert into addresses (id, customer_id, is_default, first_name, last_name, business_name, street_num, street_name, city,
                           state, postal_code, country, created_at, updated_at)
    select address_id, id, true, first_name, last_name, business_name, 100 + ${roll('serial', 'house', 9900)},
           ${pick('serial', 'street', streets)}, city, state, postal_code, 'US', customers.created_at, updated_at
      from seed_customers join customers using (id)`.execute(tx);

  await sql`
    insert into users (customer_id, email, first_name, last_name, created_at, updated_at)
    select id, email, first_name, last_name, created_at, updated_at from customers where portal_access`.execute(
    tx,
  );
}
