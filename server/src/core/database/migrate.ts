import { sql, type Kysely } from 'kysely';
import { errorMessage, StartError } from '../StartError';
import { prepareAppRole } from './appRole';
import type { Tx } from './Database';
import { readMigrations, readSummaries, type SqlFile } from './sqlFiles';
import { keepSummaries } from './summaries';
import type { DB } from './tables.generated';
import { isAdditive, refuseWhileOthersRun } from './versions';

interface Applied extends Omit<SqlFile, 'text'> {
  is_additive: boolean;
}

/**
 * Applies each missing migration in a transaction of its own, and then makes the summaries if their definitions have
 * changed. Servers that start together do so one after another.
 */
export async function migrate(
  owner: Kysely<DB>,
  migrations = readMigrations(),
  summaries = readSummaries(),
): Promise<void> {
  await holdingSchema(owner, async (db) => {
    await prepareSchema(db);
    const applied = await db.selectFrom('migrations').select(['name', 'checksum', 'is_additive']).execute();
    const missing = missingFrom(applied, migrations);
    if (!missing.every(isAdditive)) await refuseWhileOthersRun(db);
    for (const migration of missing) await db.transaction().execute((tx) => applyMigration(tx, migration));
    await keepSummaries(db, summaries);
  });
}

/** Does `work` on one connection, while nobody else migrates or restores. */
export function holdingSchema<Result>(
  owner: Kysely<DB>,
  work: (db: Kysely<DB>) => Promise<Result>,
): Promise<Result> {
  return owner.connection().execute(async (db) => {
    await sql`select pg_advisory_lock(hashtext('patchbay migrations'))`.execute(db);
    try {
      return await work(db);
    } finally {
      await sql`select pg_advisory_unlock(hashtext('patchbay migrations'))`.execute(db);
    }
  });
}

/** What must be there before the first migration. */
export async function prepareSchema(db: Kysely<DB>): Promise<void> {
  // Created before the role is given its default privileges, so that it never gets this table.
  await sql`
    create table if not exists migrations (
      name text primary key, checksum text not null, applied_at timestamptz not null default now());
    do $$ begin
      -- Only if need be, since it waits for any backup that is being made.
      if not exists (select from pg_attribute where attrelid = 'migrations'::regclass and attname = 'is_additive') then
        alter table migrations add is_additive boolean not null default false;
      end if;
    end $$`
    .execute(db)
    .catch((cause: unknown) => {
      throw new StartError(
        `Cannot create tables: ${errorMessage(cause)}. Connect as the owner of a writable database.`,
        { cause },
      );
    });
  await prepareAppRole(db);
}

function missingFrom(applied: Applied[], known: SqlFile[]): SqlFile[] {
  for (const { name, checksum, is_additive } of applied) {
    const ours = known.find((migration) => migration.name === name);
    if (!ours && !is_additive)
      throw new StartError(`The database was upgraded by a newer Patchbay (${name}). Run that version.`);
    if (ours && ours.checksum !== checksum) {
      throw new StartError(
        `Migration ${name} was edited after it ran. Restore it, and add a new one instead.`,
      );
    }
  }
  return known.filter((migration) => !applied.some(({ name }) => name === migration.name));
}

export async function applyMigration(tx: Tx, migration: SqlFile): Promise<void> {
  const { name, text, checksum } = migration;
  try {
    // A hosted database may limit each statement to less than it takes to index a large table.
    await sql`set local statement_timeout = 0`.execute(tx);
    await sql.raw(text).execute(tx);
    await tx
      .insertInto('migrations')
      .values({ name, checksum, is_additive: isAdditive(migration) })
      .execute();
  } catch (cause) {
    throw new StartError(`Migration ${name} failed and was rolled back: ${errorMessage(cause)}`, { cause });
  }
}
