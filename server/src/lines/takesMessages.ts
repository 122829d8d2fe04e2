import { sql, type Expression, type RawBuilder } from 'kysely';

/** Whether a line has a voicemail box that is switched on, in a mode that has one, and is allowed it. */
export function lineTakesMessages(lineId: Expression<unknown>): RawBuilder<boolean> {
  return sql`exists (
    select from phone_lines as owner join voicemail_boxes as box on box.phone_line_id = owner.id
     where owner.id = ${lineId} and box.status = 'enabled' and owner.mode in ('voice_fax', 'voice')
       and (owner.features -> 'voicemail')::boolean)`;
}
