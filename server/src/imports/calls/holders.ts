import { extensionLimits } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';

/** One spell in which a customer had a number. A number that nobody has had has one, without a customer. */
export interface Holding {
  partner_id: string;
  customer_id: string | null;
  customer_name: string | null;
  /** Known only while the customer still has the number. */
  phone_line_id: string | null;
  started_at: Date | null;
  ended_at: Date | null;
}

/** The history of those of these numbers that are or were the partner's, oldest first. */
export async function holdingsOf(tx: Tx, numbers: string[]): Promise<Map<string, Holding[]>> {
  const { rows } = await sql<Holding & { number: string }>`
    select number, numbers.partner_id, held.customer_id, started_at, ended_at,
           (select display_name from customers where customers.id = held.customer_id) as customer_name,
           case when held.id is not null and ended_at is null then phone_line_id end as phone_line_id
      from phone_numbers as numbers left join number_assignments as held on held.number_id = numbers.id
     where number = any(${numbers}) and type <> 'external' and (held.id is not null or status <> 'deleted')
     order by started_at nulls last`.execute(tx);
  const holdings = new Map<string, Holding[]>();
  for (const { number, ...holding } of rows) holdings.set(number, [...(holdings.get(number) ?? []), holding]);
  return holdings;
}

/** Who had a number at a time. Before all that is known it was its first owner's, and between two, nobody's. */
export function holderAt(history: Holding[], time: Date): Holding | undefined {
  const [first] = history;
  if (!first?.started_at || time < first.started_at) return first;
  const holder = history.find(
    ({ started_at, ended_at }) => started_at && started_at <= time && (!ended_at || time < ended_at),
  );
  return holder ?? { ...first, customer_id: null, customer_name: null, phone_line_id: null };
}

export interface Extension {
  id: string;
  partner_id: string;
  customer_id: string;
  customer_name: string;
  phone_line_id: string | null;
  line_number: string | null;
}

/** Who has each of these extensions today. Nothing is kept of who had one before. */
export async function extensionsAmong(tx: Tx, keys: string[]): Promise<Map<string, Extension[]>> {
  const short = keys.filter(({ length }) => length <= extensionLimits.digits);
  if (short.length === 0) return new Map();
  const { rows } = await sql<{ extension: string; owners: Extension[] }>`
    select extension, jsonb_agg(to_jsonb(owner) - 'extension') as owners
      from (select extension, id, partner_id, customer_id, phone_line_id,
                   (select display_name from customers where customers.id = customer_id) as customer_name,
                   (select number from phone_numbers as main
                     where main.phone_line_id = extensions.phone_line_id and usage = 'primary_number') as line_number
              from extensions where extension = any(${short})) as owner
     group by extension`.execute(tx);
  return new Map(rows.map(({ extension, owners }) => [extension, owners]));
}
