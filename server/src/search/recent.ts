import { sql } from 'kysely';
import { Type, type Static } from 'typebox';
import type { Tx } from '../core/database/Database';
import { invalid } from '../core/http/Problem';
import { id, object, oneOf, timestamp } from '../core/schema';

const remembered = 20;

export const OpenedItem = object({ kind: oneOf(['customer', 'line', 'device', 'number']), id: id() });
export const RecentItem = object({
  ...OpenedItem.properties,
  name: Type.String({ description: "A customer's name, a number, a line's label, or a device's MAC" }),
  opened_at: timestamp(),
});

/** The present name of the item in `kind` and `item_id`. Null if it is gone, or is not the caller's to see. */
const itemName = sql<string | null>`case kind
  when 'customer' then (select display_name from customers where id = item_id and status <> 'deleted')
  when 'device' then (select mac from devices where id = item_id and status <> 'deleted')
  when 'number' then (select number_display from phone_numbers where id = item_id and status <> 'deleted')
  when 'line' then (
    select coalesce(line_label(id), '') from phone_lines
     where phone_lines.id = item_id
       and phone_lines.customer_id in (select id from customers where status <> 'deleted'))
  end`;

export async function listRecent(tx: Tx, userId: string): Promise<Static<typeof RecentItem>[]> {
  const rows = await tx
    .selectFrom('recent_items')
    .select(['kind', 'item_id as id', 'opened_at', itemName.as('name')])
    .where('user_id', '=', userId)
    .orderBy('opened_at', 'desc')
    .execute();
  return rows.flatMap(({ name, opened_at, ...item }) =>
    name === null ? [] : [{ ...item, name, opened_at: opened_at.toISOString() }],
  );
}

export async function recordOpened(
  tx: Tx,
  userId: string,
  { kind, id: item_id }: Static<typeof OpenedItem>,
): Promise<void> {
  const { name } = await tx
    .insertInto('recent_items')
    .values({ kind, item_id })
    .onConflict((conflict) =>
      conflict.columns(['user_id', 'kind', 'item_id']).doUpdateSet({ opened_at: sql`clock_timestamp()` }),
    )
    .returning(itemName.as('name'))
    .executeTakeFirstOrThrow();
  if (name === null) throw invalid({ id: `No such ${kind}.` });

  const latest = tx
    .selectFrom('recent_items')
    .select('item_id')
    .where('user_id', '=', userId)
    .orderBy('opened_at', 'desc')
    .limit(remembered);
  await tx
    .deleteFrom('recent_items')
    .where('user_id', '=', userId)
    .where('item_id', 'not in', latest)
    .execute();
}
