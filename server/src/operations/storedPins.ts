// Rewriting every PIN needs the secret, which the database never has, so no migration can do it.
import { sql } from 'kysely';
import type { Database, Tx } from '../core/database/Database';
import { sealedMark, type Pins } from '../core/Pins';

const pinColumns = [
  { table: 'voicemail_boxes', column: 'pin' },
  { table: 'conference_bridges', column: 'pin1' },
  { table: 'conference_bridges', column: 'pin2' },
];

/** Encrypts the PINs that a migration or the large seed has marked as bare. Servers that start together wait for the first. */
export async function sealBarePinsOnce({ owner }: Database, pins: Pins): Promise<void> {
  await owner.transaction().execute(async (tx) => {
    const isPending = await tx
      .deleteFrom('pending_upgrades')
      .where('name', '=', 'seal PINs')
      .returning('name')
      .executeTakeFirst();
    if (isPending)
      await rewritePins(tx, (stored) => (stored.startsWith(sealedMark) ? undefined : stored), pins);
  });
}

/** Seals with `pins` each stored PIN that `read` can open. */
export async function rewritePins(
  tx: Tx,
  read: (stored: string, owner: string) => string | undefined,
  pins: Pins,
): Promise<void> {
  await sql`set local statement_timeout = 0`.execute(tx);
  for (const place of pinColumns) {
    const [table, column] = [sql.table(place.table), sql.ref(place.column)];
    // No PIN changes, so neither should `updated_at`. This also keeps writers out.
    await sql`alter table ${table} disable trigger touch`.execute(tx);
    const { rows } = await sql<{ id: string; stored: string }>`
      select id, ${column} as stored from ${table} where ${column} is not null
      union select (stored ->> 'id')::uuid, stored ->> ${place.column}::text from kept_rows
             where source = ${place.table} and stored ->> ${place.column}::text is not null`.execute(tx);
    const changes = rows.flatMap(({ id, stored }) => {
      const pin = read(stored, id);
      return pin === undefined ? [] : { id, sealed: pins.seal(pin, id) };
    });
    await sql`
      update ${table} set ${column} = change.sealed
        from json_to_recordset(${JSON.stringify(changes)}) as change (id uuid, sealed text)
       where ${table}.id = change.id`.execute(tx);
    await sql`
      update kept_rows set stored = stored || jsonb_build_object(${place.column}::text, change.sealed)
        from json_to_recordset(${JSON.stringify(changes)}) as change (id text, sealed text)
       where source = ${place.table} and stored ->> 'id' = change.id`.execute(tx);
    await sql`alter table ${table} enable trigger touch`.execute(tx);
  }
}
