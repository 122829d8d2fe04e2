import { sql } from 'kysely';
import type { Transact } from '../../core/database/Database';

/** Each finds the rows that break it. Most span tables, so no single constraint holds them. */
export const invariants = {
  'a line has at most one primary number': `
    select phone_line_id from phone_numbers where usage = 'primary_number' group by 1 having count(*) > 1`,
  "a number is on a line of its own customer's": `
    select n.id from phone_numbers n join phone_lines line on line.id = n.phone_line_id
     where n.customer_id is distinct from line.customer_id`,
  "a port is on a line of its device's customer": `
    select ports.id from ports join devices on devices.id = device_id join phone_lines line on line.id = phone_line_id
     where devices.customer_id is distinct from line.customer_id or devices.status = 'deleted'`,
  'a device has the ports of its model': `
    select devices.id from devices join device_models model on model.id = model_id
     where status <> 'deleted' and total_ports <> (select count(*) from ports where device_id = devices.id)`,
  "E-911 has a live address of the number's customer": `
    select n.id from phone_numbers n left join addresses address on address.id = e911address_id
     where e911enabled and (address.status is distinct from 'enabled' or address.customer_id is distinct from n.customer_id)`,
  'a customer with addresses has one default': `
    select customer_id from addresses where status = 'enabled' group by 1 having count(*) filter (where is_default) <> 1`,
  "a number's history ends with its customer": `
    select n.id from phone_numbers n left join number_assignments held on number_id = n.id and ended_at is null
     where n.status <> 'deleted' and held.customer_id is distinct from n.customer_id`,
  'a deleted customer holds nothing': `
    select id from customers gone where status = 'deleted' and (
         exists (select from phone_lines where customer_id = gone.id and status = 'enabled')
      or exists (select from line_accounts where customer_id = gone.id)
      or exists (select from phone_numbers where customer_id = gone.id and status <> 'deleted')
      or exists (select from devices where customer_id = gone.id and status <> 'deleted')
      or exists (select from addresses where customer_id = gone.id and status = 'enabled')
      or exists (select from users where customer_id = gone.id))`,
  'the making of each customer is audited': `
    select id from customers where not exists (select from audit_log where resource_id = customers.id and action = 'create')`,
};

/** The names of those that the transaction's partner breaks. */
export async function brokenInvariants(transact: Transact): Promise<string[]> {
  const checks = Object.entries(invariants).map(
    ([name, offenders]) => sql`select ${name}::text as name where exists (${sql.raw(offenders)})`,
  );
  const { rows } = await transact((tx) =>
    sql<{ name: string }>`${sql.join(checks, sql` union all `)}`.execute(tx),
  );
  return rows.map(({ name }) => name);
}
