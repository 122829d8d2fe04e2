import { sql } from 'kysely';
import type { Database } from '../../../core/database/Database';

/** Every table's rows, read without the code under test. */
export function contentsOf({ owner }: Database) {
  return owner.transaction().execute(async (tx) => {
    await sql`set local timezone = 'UTC'`.execute(tx);
    const { rows: tables } = await sql<{ name: string }>`
      select tablename as name from pg_tables
       where schemaname = 'public' and tablename not in ('migrations', 'switch_changes')`.execute(tx);
    const contents: Record<string, string[]> = {};
    for (const { name } of tables) {
      const { rows } = await sql<{ row: string }>`select t::text as row from ${sql.id(name)} t`.execute(tx);
      contents[name] = rows.map(({ row }) => row).sort();
    }
    return contents;
  });
}

/** The foreign keys and triggers that are in force. */
export async function rulesOf({ owner }: Database) {
  const { rows } = await sql<{ rule: string }>`
    select conname || ' ' || pg_get_constraintdef(oid) as rule from pg_constraint where contype = 'f' and convalidated
    union all
    select pg_get_triggerdef(oid) from pg_trigger where not tgisinternal and tgenabled = 'O'`.execute(owner);
  return rows.map(({ rule }) => rule).sort();
}
