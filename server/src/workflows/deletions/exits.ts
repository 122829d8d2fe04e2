// A deletion clears the settings that led to what it removes.
import { forwardingRules, lineLimits } from '@patchbay/shared-api/rules';
import { sql, type RawBuilder } from 'kysely';
import type { Tx } from '../../core/database/Database';
import type { Kept } from '../../core/deletions/Kept';

const followMeEnding = ['no_answer_destination', 'no_answer_destination_extra'] as const;

/** All the forwarding of these lines, which nobody can have changed meanwhile. */
export async function restoreLineExits(kept: Kept, which: RawBuilder<unknown> = sql`true`): Promise<void> {
  const rules = forwardingRules.flatMap((rule) => [rule, `${rule}_enabled`] as const);
  await kept.setBack('call_forwarding', rules, which);
  await kept.setBack('follow_me', ['destinations', ...followMeEnding], which);
}

/** Each exit that led to a line does so again, unless it has been given another destination. */
export async function restoreExitsTo(tx: Tx, kept: Kept, lineId: string): Promise<void> {
  const isLost = (exit: string): RawBuilder<unknown> =>
    sql`${sql.id('former', exit)} ->> 'id' = ${lineId} and coalesce(${sql.id('present', exit)} ->> 'type', 'hang_up') = 'hang_up'`;

  for (const rule of forwardingRules)
    await kept.setBack('call_forwarding', [rule, `${rule}_enabled`], isLost(rule));
  await kept.setBack(
    'follow_me',
    [...followMeEnding],
    sql`${isLost('no_answer_destination_extra')} and present.no_answer_destination is null`,
  );
  await kept.setBack('ring_groups', ['fallback'], isLost('fallback'));
  await kept.setBack(
    'phone_numbers',
    ['destination'],
    sql`${isLost('destination')} and present.customer_id = former.customer_id
        and present.phone_line_id is null and present.extension_id is null`,
  );
  for (const exit of ['open', 'closed', 'holiday'] as const)
    await kept.setBack('schedules', [exit], isLost(exit));
  for (const exit of ['no_choice', 'wrong_choice'] as const)
    await kept.setBack('menus', [exit], isLost(exit));
  await restoreMenuKeys(tx, kept, lineId);
  await restoreFollowMeEntries(tx, kept, lineId);
}

async function restoreMenuKeys(tx: Tx, kept: Kept, lineId: string): Promise<void> {
  await sql`
    update menus as present set keys = lost.keys || present.keys
      from (select former.id, jsonb_object_agg(key, value) as keys
              from ${kept.from('menus')}, jsonb_each(former.keys)
             where value ->> 'id' = ${lineId} group by former.id) as lost
     where present.id = lost.id`.execute(tx);
}

/** Each takes its former place, where the list has room. */
async function restoreFollowMeEntries(tx: Tx, kept: Kept, lineId: string): Promise<void> {
  await sql`
    update follow_me as present set destinations = (
        select jsonb_agg(entry || jsonb_build_object('order', place) order by place)
          from (select entry, row_number() over (order by entry -> 'order', position) as place
                  from jsonb_array_elements(lost.entries || present.destinations) with ordinality as listed (entry, position)) as merged)
      from (select former.id, jsonb_agg(entry) as entries
              from ${kept.from('follow_me')}, jsonb_array_elements(former.destinations) as entry
             where entry #>> '{destination,id}' = ${lineId} group by former.id) as lost
     where present.id = lost.id and jsonb_array_length(lost.entries || present.destinations) <= ${lineLimits.followMeDestinations}`.execute(
    tx,
  );
}
