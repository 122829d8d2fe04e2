import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';

/** How long ago each customer, plan and item of stock is to have been added, in minutes by its id. */
export type Ages = Map<string, number>;

/** Which id a row's age goes by: what belongs to a customer is as old as the customer. */
const datedBy = {
  customers: sql`id`,
  plans: sql`id`,
  addresses: sql`customer_id`,
  phone_lines: sql`customer_id`,
  voicemail_boxes: sql`customer_id`,
  phone_numbers: sql`coalesce(customer_id, id)`,
  devices: sql`coalesce(customer_id, id)`,
};

/** Gives the demo a past. This is its one write that is not a domain's, for none lets a caller choose the date. */
export async function backdate(tx: Tx, ages: Ages): Promise<void> {
  for (const [table, key] of Object.entries(datedBy)) {
    await sql`
      update ${sql.table(table)} set created_at = created_at - make_interval(mins => age.minutes)
        from unnest(${[...ages.keys()]}::uuid[], ${[...ages.values()]}::integer[]) as age (subject, minutes)
       where ${key} = age.subject`.execute(tx);
  }
}
