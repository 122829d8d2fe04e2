import { sql } from 'kysely';
import { Type, type Static } from 'typebox';
import type { Tx } from '../../core/database/Database';
import { id, nullable, object, oneOf, timestamp } from '../../core/schema';

export const Board = object({
  waiting: Type.Array(
    object({
      id: id(),
      from_number: nullable(Type.String()),
      from_name: nullable(Type.String()),
      since: timestamp(),
    }),
    { description: 'The first is next' },
  ),
  members: Type.Array(
    object({
      id: { ...id(), description: "Its extension's" },
      extension: Type.String(),
      name: Type.String(),
      is_signed_in: Type.Boolean(),
      state: oneOf(['available', 'on_call', 'do_not_disturb', 'offline']),
    }),
  ),
});
type Board = Static<typeof Board>;

export async function readBoard(tx: Tx, queueId: string): Promise<Board> {
  const { rows: waiting } = await sql<Board['waiting'][number]>`
    select legs.id, caller.from_number, caller.from_name, legs.start_time as since
      from call_legs as legs left join lateral (
        select from_number, from_name from calls
         where switch_call_id = legs.switch_call_id and customer_id = legs.customer_id order by side limit 1) as caller on true
     where queue_id = ${queueId} and legs.ended_at is null and legs.answered_at is null order by legs.start_time`.execute(
    tx,
  );
  // A call that a line has answered may be another's record, so it is the legs that know.
  const { rows: members } = await sql<Board['members'][number]>`
    select entry.id, entry.extension, entry.display_name as name, entry.id <> all (signed_out_ids) as is_signed_in,
           case when lines.status is distinct from 'enabled' or not is_registered then 'offline'
                when exists (select from calls where phone_line_id = lines.id and side = 'caller' and ended_at is null)
                  or exists (select from call_legs where ended_at is null and answered_at is not null
                                and destination ->> 'id' = lines.id::text) then 'on_call'
                when do_not_disturb then 'do_not_disturb' else 'available' end as state
      from ring_groups as queue join extensions as entry on entry.id = any (member_ids)
      left join phone_lines_facts as lines on lines.id = entry.phone_line_id
     where queue.id = ${queueId} order by array_position(member_ids, entry.id)`.execute(tx);
  return { waiting, members };
}
