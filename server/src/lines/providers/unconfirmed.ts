import { confirmedSettings, type ConfirmedSetting } from '@patchbay/shared-api/rules';
import { sql, type RawBuilder } from 'kysely';
import { Type, type Static } from 'typebox';
import type { Tx } from '../../core/database/Database';
import { invalid } from '../../core/http/Problem';
import { id, nullable, object, oneOf } from '../../core/schema';

const mostNamed = 10;
/** Each is audited and sent to the switch, and a request should end within seconds. */
export const mostConfirmed = 1000;

export const Unconfirmed = object({
  setting: oneOf(confirmedSettings),
  count: Type.Integer(),
  lines: Type.Array(object({ id: id(), label: nullable(Type.String()), customer_name: Type.String() }), {
    description: `The ${mostNamed} oldest`,
  }),
});

/** The first half is the condition of the index. */
const waitsFor = (setting: ConfirmedSetting): RawBuilder<boolean> =>
  sql`unconfirmed_settings <> '{}' and ${setting} = any (unconfirmed_settings)`;

export async function listUnconfirmed(tx: Tx): Promise<Static<typeof Unconfirmed>[]> {
  const found = [];
  for (const setting of confirmedSettings) {
    const count = await countUnconfirmed(tx, setting);
    if (count === 0) continue;
    const oldest = tx
      .selectFrom('phone_lines')
      .select(['id', 'customer_id', 'created_at'])
      .where(waitsFor(setting))
      .orderBy('created_at')
      .orderBy('id')
      .limit(mostNamed);
    const lines = await tx
      .selectFrom(oldest.as('lines'))
      .innerJoin('customers', 'customers.id', 'lines.customer_id')
      .select([
        'lines.id',
        sql<string | null>`line_label(lines.id)`.as('label'),
        sql<string>`display_name`.as('customer_name'),
      ])
      .orderBy('lines.created_at')
      .orderBy('lines.id')
      .execute();
    found.push({ setting, count, lines });
  }
  return found;
}

export async function countUnconfirmed(tx: Tx, setting: ConfirmedSetting): Promise<number> {
  const { count } = await tx
    .selectFrom('phone_lines')
    .select(sql<number>`count(*)::int`.as('count'))
    .where(waitsFor(setting))
    .executeTakeFirstOrThrow();
  return count;
}

/** Returns how many lines it confirmed. */
export async function confirmSetting(tx: Tx, setting: ConfirmedSetting, lineId?: string): Promise<number> {
  const lines = tx.selectFrom('phone_lines').select('id');
  if (lineId)
    await lines
      .where('id', '=', lineId)
      .executeTakeFirstOrThrow(() => invalid({ line_id: 'There is no such line.' }));
  const waiting = lines.where(waitsFor(setting));
  // Passing over the lines that others hold keeps a batch out of their deadlocks. They are left for the next.
  const chosen = lineId
    ? waiting.where('id', '=', lineId)
    : waiting.limit(mostConfirmed).forNoKeyUpdate().skipLocked();
  const ids = (await chosen.execute()).map((line) => line.id);
  await tx
    .updateTable('phone_lines')
    .set({ unconfirmed_settings: sql`array_remove(unconfirmed_settings, ${setting})` })
    .where(sql<boolean>`id = any (${ids}::uuid[])`)
    .execute();
  return ids.length;
}
