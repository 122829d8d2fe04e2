// A migration cannot do this, because the database never has the secret.
import { sql } from 'kysely';
import type { Database, Tx } from '../core/database/Database';
import { holdingSchema } from '../core/database/migrate';
import { sealedMark, type Pins } from '../core/Pins';

const pinColumns = { voicemail_boxes: ['pin'], conference_bridges: ['pin1', 'pin2'] };

/**
 * Encrypts the PINs that are stored as bare digits: an earlier version's, and the demo's.
 * With `former` it also takes over those that are sealed under that.
 */
export async function sealPins({ owner }: Database, pins: Pins, former?: Pins): Promise<void> {
  await holdingSchema(owner, (db) =>
    db.transaction().execute(async (tx) => {
      for (const [table, columns] of Object.entries(pinColumns))
        for (const column of columns) await sealColumn(tx, { table, column }, pins, former);
    }),
  );
}

async function sealColumn(
  tx: Tx,
  place: { table: string; column: string },
  pins: Pins,
  former?: Pins,
): Promise<void> {
  const [table, column] = [sql.table(place.table), sql.ref(place.column)];
  const isWanted = former ? sql`${column} is not null` : sql`not starts_with(${column}, ${sealedMark})`;
  const { rows } = await sql<{ id: string; stored: string }>`
    select id, ${column} as stored from ${table} where ${isWanted}`.execute(tx);
  const changes = rows.flatMap(({ id, stored }) => {
    const pin = (former ?? pins).open(stored, id);
    return pin === undefined ? [] : { id, stored, sealed: pins.seal(pin, id) };
  });
  if (changes.length === 0) return;

  // No PIN changes, so neither should `updated_at`.
  await sql`alter table ${table} disable trigger touch`.execute(tx);
  await sql`
    update ${table} set ${column} = change.sealed
      from json_to_recordset(${JSON.stringify(changes)}) as change (id uuid, stored text, sealed text)
     where ${table}.id = change.id and ${table}.${column} = change.stored`.execute(tx);
  await sql`alter table ${table} enable trigger touch`.execute(tx);
}
