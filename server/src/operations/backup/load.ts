import type { Readable } from 'node:stream';
import { sql } from 'kysely';
import type { Database, Tx } from '../../core/database/Database';
import { vacuum } from '../../core/database/embedded/openEmbedded';
import { applyMigration, holdingSchema, migrate, prepareSchema } from '../../core/database/migrate';
import { readMigrations, type SqlFile } from '../../core/database/sqlFiles';
import { withoutRules } from '../../core/database/withoutRules';
import { errorMessage, StartError } from '../../core/StartError';
import { damaged, tooNew, unpack, type Entry, type Header, type Summary, type TableStart } from './format';
import { prepareTransfer, tablesOf, type Table } from './tables';

const batchCharacters = 2 ** 21;

/**
 * Fills an empty database from a backup, all or nothing. The rows go into the schema that they came from, and
 * are then migrated like any other data, so an old backup needs no code of its own.
 */
export async function load(database: Database, file: Readable, known = readMigrations()): Promise<Summary> {
  const { header, entries } = await unpack(file);
  const migrations = migrationsOf(header, known);

  const rows = await holdingSchema(database.owner, async (db) => {
    if ((await tablesOf(db)).length > 0) {
      throw new StartError(
        'This database has been used, and a restore overwrites nothing. Give it a new PATCHBAY_DATA_DIR, or an empty database at DATABASE_URL.',
      );
    }
    await prepareSchema(db);
    return db.transaction().execute(async (tx) => {
      await prepareTransfer(tx);
      for (const migration of migrations) await applyMigration(tx, migration);
      const tables = await tablesOf(tx);
      // Triggers would count and audit the rows a second time, and foreign keys run in circles.
      const count = await withoutRules(tx, () => insertAll(tx, tables, entries), cannotRestore);
      await resumeCounting(tx, header);
      return count;
    });
  });

  await migrate(database.owner, known);
  await vacuum(database);
  return { createdAt: header.created_at, rows };
}

function migrationsOf(header: Header, known: SqlFile[]): SqlFile[] {
  for (const { name, checksum } of header.migrations) {
    if (!known.some((ours) => ours.name === name && ours.checksum === checksum)) throw tooNew(name);
  }
  return known.filter((ours) => header.migrations.some(({ name }) => name === ours.name));
}

async function insertAll(tx: Tx, tables: Table[], entries: AsyncIterable<Entry>): Promise<number> {
  let table: Table | undefined;
  let batch: string[] = [];
  let characters = 0;
  let count = 0;
  const flush = async (): Promise<void> => {
    if (batch.length === 0) return;
    if (!table) throw damaged('its first rows belong to no table');
    await insert(tx, table, batch);
    count += batch.length;
    [batch, characters] = [[], 0];
  };

  for await (const entry of entries) {
    if (typeof entry === 'string') {
      batch.push(entry);
      characters += entry.length;
      if (characters >= batchCharacters) await flush();
    } else {
      await flush();
      table = tableFor(entry, tables);
      // A migration may have put in rows that the backup also holds.
      await sql`delete from ${sql.id(table.name)}`.execute(tx);
    }
  }
  await flush();
  return count;
}

function tableFor({ table: name, columns }: TableStart, tables: Table[]): Table {
  const table = tables.find((each) => each.name === name);
  if (table?.columns.map((column) => column.name).join() === columns.join()) return table;
  throw new StartError(`The backup's table ${name} is not one that Patchbay's migrations make.`);
}

async function insert(tx: Tx, { name, columns }: Table, rows: string[]): Promise<void> {
  const names = sql.join(columns.map((column) => sql.id(column.name)));
  const values = sql.join(
    columns.map(({ type }, index) => sql`(value ->> ${sql.lit(index)})::${sql.raw(type)}`),
  );
  await sql`
    insert into ${sql.id(name)} (${names}) overriding system value
    select ${values} from jsonb_array_elements(${`[${rows.join()}]`}::jsonb)`
    .execute(tx)
    .catch(cannotRestore(name));
}

async function resumeCounting(tx: Tx, { sequences }: Header): Promise<void> {
  for (const [name, value] of Object.entries(sequences))
    await sql`select setval(quote_ident(${name}), ${value})`.execute(tx);
  // These go by transaction ids, which mean nothing in another database.
  await sql`
    with old as (delete from switch_changes returning subject)
    insert into switch_changes (subject) select distinct subject from old on conflict do nothing`.execute(tx);
}

function cannotRestore(table: string): (cause: unknown) => never {
  return (cause) => {
    throw new StartError(`Cannot restore ${table}: ${errorMessage(cause)}.`, { cause });
  };
}
