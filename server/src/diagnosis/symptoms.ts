import { lowestScore } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import type { Line } from '../lines/lock';
import { lineEntry, lineRows } from '../lines/routing/entries';
import type { Symptoms } from './diagnose';

const lastWeek = sql`now() - interval '7 days'`;

export function symptomsOf(tx: Tx, line: Line, switchState: string): Promise<Symptoms> {
  const { id, customer_id } = line;
  const phones = sql`ports join devices on devices.id = device_id where phone_line_id = ${id}`;
  const neighbours = sql`ports
    where customer_id = ${customer_id} and phone_line_id <> ${id} and status = 'enabled'
      and last_network_ip in (select last_network_ip from ports where phone_line_id = ${id})`;
  const measured = sql`call_quality where customer_id = ${customer_id} and phone_line_id = ${id} and measured_at > ${lastWeek}`;
  const counts = {
    disabled_ports: sql`${phones} and 'disabled' in (ports.status::text, devices.status::text)`,
    neighbours,
    neighbours_online: sql`${neighbours} and registered_until is not null`,
    // A browser or an app goes offline whenever it is closed.
    drops: sql`registration_changes
      where phone_line_id = ${id} and not is_online and created_at > now() - interval '1 day'
        and account_id not in (select id from softphones where phone_line_id = ${id})`,
    provisioned_phones: sql`${phones} and auto_provision`,
    unfetched_phones: sql`${phones} and auto_provision
      and not exists (select from provisioning_log where device_id = devices.id and served)`,
    refused_calls: sql`calls
      where phone_line_id = ${id} and side = 'caller' and start_time > ${lastWeek}
        and result in ('international_disabled', 'international_restriction', 'restricted_number')`,
    measured_calls: measured,
    poor_calls: sql`${measured} and score < ${lowestScore.fair}`,
  };
  return tx
    .selectFrom('phone_lines_facts')
    .where('id', '=', id)
    .select(['customer_status', 'lacks_e911', 'is_registered'])
    .select([
      sql`(select ${lineEntry} from ${lineRows} where lines.id = ${id})`.as('line'),
      sql`${switchState}::text`.as('switch_state'),
      sql`(select status from phone_numbers where id = primary_number_id)`.as('number_status'),
      sql`${line.last_registered !== null}::boolean`.as('has_registered'),
      ...Object.entries(counts).map(([name, rows]) => sql`(select count(*)::integer from ${rows})`.as(name)),
    ])
    .$castTo<Symptoms>()
    .executeTakeFirstOrThrow();
}
