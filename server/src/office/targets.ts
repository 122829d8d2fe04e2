import { sql } from 'kysely';
import { Type, type Static } from 'typebox';
import type { Tx } from '../core/database/Database';
import { nullable, object, oneOf } from '../core/schema';
import { Destination } from '../destinations/schema';
import { lineTakesMessages } from '../lines/takesMessages';

export const Target = object({
  destination: Destination,
  name: Type.String(),
  is_shared: Type.Boolean({ description: 'Whether it is a shared mailbox' }),
  fault: nullable(
    oneOf(['no_line', 'disabled', 'no_voicemail', 'no_members'], {
      description: 'Why it cannot take a call now',
    }),
  ),
});

/** All of a customer's that a call can be sent to. */
export async function listTargets(tx: Tx, customerId: string): Promise<Static<typeof Target>[]> {
  const { rows } = await sql<Static<typeof Target>>`
    select shown_destination(stored) as destination, name, is_shared, fault from (
      select jsonb_strip_nulls(jsonb_build_object('type', type, 'extension_id', entry.id, 'id', lines.id)) as stored,
             coalesce(entry.display_name, line_label(lines.id), '') as name, entry.extension, is_shared,
             case when lines.id is null then 'no_line' when lines.status = 'disabled' then 'disabled'
                  when type = 'voicemail' and not ${lineTakesMessages(sql.ref('lines.id'))} then 'no_voicemail' end as fault
        from (select id, status from phone_lines where customer_id = ${customerId}) as lines
        full join (select * from extensions where customer_id = ${customerId} and kind = 'line') as entry on phone_line_id = lines.id,
             unnest('{line, voicemail}'::text[]) as type,
             lateral (select exists (select from shared_mailboxes where id = lines.id) as is_shared) as sharing
      union all
      select jsonb_build_object('type', kind, 'id', id), display_name, extension, false,
             case when not enabled or bridge.status = 'disabled' then 'disabled'
                  when kind = 'ring_group' and not exists (
                    select from extensions where id = any (member_ids) and phone_line_id is not null) then 'no_members' end
        from extensions as entry left join ring_groups using (id) left join conference_bridges as bridge using (id)
       where entry.customer_id = ${customerId} and kind <> 'line'
      union all
      select jsonb_build_object('type', 'schedule', 'id', id), name, null, false, null from schedules where customer_id = ${customerId}
      union all
      select jsonb_build_object('type', 'menu', 'id', id), name, null, false, null from menus where customer_id = ${customerId}) as own
     order by extension, name`.execute(tx);
  return rows;
}
