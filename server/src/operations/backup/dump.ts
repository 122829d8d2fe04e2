import { Readable } from 'node:stream';
import { sql, type Kysely } from 'kysely';
import type { Database } from '../../core/database/Database';
import type { DB } from '../../core/database/tables.generated';
import { StartError } from '../../core/StartError';
import { formatVersion, pack, type Ending, type Header, type TableStart } from './format';
import { prepareTransfer, tablesOf, type Table } from './tables';

/** A backup of the database as it is now. Its snapshot is held until the stream ends or is destroyed. */
export function dump(database: Database, onRelease: () => void = () => undefined): Readable {
  return pack(Readable.from(linesOf(database), { objectMode: false }).once('close', onRelease));
}

async function* linesOf(database: Database): AsyncGenerator<string> {
  const { db, close } = await database.snapshot();
  try {
    yield* contentsOf(db);
  } finally {
    await close();
  }
}

async function* contentsOf(db: Kysely<DB>): AsyncGenerator<string> {
  await prepareTransfer(db);
  const tables = await tablesOf(db);
  if (tables.length === 0) throw new StartError('The database is empty, so there is nothing to back up.');

  yield line(await headerOf(db));
  let rows = 0;
  for (const table of tables) {
    yield line({ table: table.name, columns: table.columns.map(({ name }) => name) });
    for await (const batch of rowsOf(db, table)) {
      rows += batch.length;
      yield `${batch.join('\n')}\n`;
    }
  }
  yield line({ rows });
}

async function headerOf(db: Kysely<DB>): Promise<Header> {
  const migrations = await db.selectFrom('migrations').select(['name', 'checksum']).orderBy('name').execute();
  // Read after the snapshot began, so no row of it has a later value.
  const { rows: sequences } = await sql<{ name: string; value: string }>`
    select sequencename as name, last_value::text as value from pg_sequences
     where schemaname = 'public' and last_value is not null`.execute(db);
  return {
    patchbay_backup: formatVersion,
    created_at: new Date().toISOString(),
    migrations,
    sequences: Object.fromEntries(sequences.map(({ name, value }) => [name, value])),
  };
}

async function* rowsOf(db: Kysely<DB>, { name, columns }: Table): AsyncGenerator<string[]> {
  const values = sql.join(columns.map((column) => sql`${sql.id(column.name)}::text`));
  // One file can be megabytes.
  const atOnce = columns.some(({ type }) => type === 'bytea') ? 4 : 2000;
  await sql`declare dumped no scroll cursor for select to_json(array[${values}])::text as row from ${sql.id(name)}`.execute(
    db,
  );
  for (;;) {
    const { rows } = await sql<{ row: string }>`fetch ${sql.lit(atOnce)} from dumped`.execute(db);
    if (rows.length === 0) break;
    yield rows.map(({ row }) => row);
  }
  await sql`close dumped`.execute(db);
}

function line(entry: Header | TableStart | Ending): string {
  return `${JSON.stringify(entry)}\n`;
}
