import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { accounts } from './accounts';

/** How long ago each customer, plan and item of stock is to have been added, in minutes by its id. */
export type Ages = Map<string, number>;

/** Which id a row's age goes by: what belongs to a customer is as old as the customer. */
const datedBy = {
  customers: sql`id`,
  plans: sql`id`,
  fax_messages: sql`id`,
  addresses: sql`customer_id`,
  phone_lines: sql`customer_id`,
  voicemail_boxes: sql`customer_id`,
  phone_numbers: sql`coalesce(customer_id, id)`,
  devices: sql`coalesce(customer_id, id)`,
};

/** Gives the demo a past. Only this file writes past the domains, none of which lets a caller choose a date. */
export async function backdate(tx: Tx, ages: Ages): Promise<void> {
  for (const [table, key] of Object.entries(datedBy)) {
    await sql`
      update ${sql.table(table)} set created_at = created_at - make_interval(mins => age.minutes)
        from unnest(${[...ages.keys()]}::uuid[], ${[...ages.values()]}::integer[]) as age (subject, minutes)
       where ${key} = age.subject`.execute(tx);
  }
  await sql`
    update number_assignments set started_at = phone_numbers.created_at
      from phone_numbers where phone_numbers.id = number_id`.execute(tx);
}

/** Lines that are made together have one time, and would be listed and given their extensions in any order. */
export async function spaceOutLines(tx: Tx, ids: string[]): Promise<void> {
  await sql`
    update phone_lines set created_at = created_at + place * interval '1 millisecond'
      from unnest(${ids}::uuid[]) with ordinality as made (id, place) where made.id = phone_lines.id`.execute(
    tx,
  );
}

/** Has each port last seen at an address 20 hours ago. The simulated switch goes on from there. */
export async function backdateSightings(tx: Tx, sightings: { port_id: string; ip: string }[]): Promise<void> {
  await sql`
    update ports set last_network_ip = seen.ip, last_registered = now() - interval '20 hours'
      from json_to_recordset(${JSON.stringify(sightings)}) as seen (port_id uuid, ip text)
     where ports.id = seen.port_id`.execute(tx);
}

export async function allowInternational(tx: Tx, lineIds: string[]): Promise<void> {
  await tx
    .updateTable('phone_lines')
    .set({ international_calling: true })
    .where('id', 'in', lineIds)
    .execute();
}

/** Has the audit log say that the demo's staff member turned a line's international calling off. */
export async function backdateBar(
  tx: Tx,
  line: { id: string; customer_id: string },
  at: Date,
): Promise<void> {
  await sql`select set_config('app.user_id', id::text, true) from users where email = ${accounts.staff.email}`.execute(
    tx,
  );
  await tx
    .insertInto('audit_log')
    .values({
      customer_id: line.customer_id,
      action: 'update',
      resource: 'phone_lines',
      resource_id: line.id,
      before: JSON.stringify({ international_calling: true }),
      after: JSON.stringify({ international_calling: false }),
      created_at: at,
    })
    .execute();
  await sql`select set_config('app.user_id', '', true)`.execute(tx);
}
