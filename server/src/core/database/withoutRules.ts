import { sql } from 'kysely';
import type { Tx } from './Database';

/**
 * Does a bulk load, as the owner, with no trigger and no foreign key in force. Only a superuser may suspend foreign
 * keys, so they are dropped, and adding them again checks every row. `explain` reports a table that fails the check.
 */
export async function withoutRules<Result>(
  tx: Tx,
  work: () => Promise<Result>,
  explain?: (table: string) => (cause: unknown) => never,
): Promise<Result> {
  const { rows: keys } = await sql<{ table: string; name: string; definition: string }>`
    select relname as table, conname as name, pg_get_constraintdef(pg_constraint.oid) as definition
      from pg_constraint join pg_class on pg_class.oid = conrelid
     where contype = 'f' and connamespace = 'public'::regnamespace order by pg_constraint.oid`.execute(tx);
  const { rows: tables } = await sql<{ name: string }>`
    select tablename as name from pg_tables where schemaname = 'public'`.execute(tx);

  for (const { table, name } of keys)
    await sql`alter table ${sql.id(table)} drop constraint ${sql.id(name)}`.execute(tx);
  for (const { name } of tables) await sql`alter table ${sql.id(name)} disable trigger user`.execute(tx);

  const result = await work();

  for (const { name } of tables) await sql`alter table ${sql.id(name)} enable trigger user`.execute(tx);
  for (const { table, name, definition } of keys) {
    await sql`alter table ${sql.id(table)} add constraint ${sql.id(name)} ${sql.raw(definition)}`
      .execute(tx)
      .catch(explain?.(table));
  }
  return result;
}
