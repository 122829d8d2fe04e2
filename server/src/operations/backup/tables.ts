import { sql, type Kysely } from 'kysely';
import type { DB } from '../../core/database/tables.generated';

export interface Table {
  name: string;
  /** Without those that the database works out from the others. */
  columns: { name: string; type: string }[];
}

/** Every table of data, as the database lists them, so that a backup cannot miss a new one. Summaries are made again. */
export async function tablesOf(db: Kysely<DB>): Promise<Table[]> {
  const { rows } = await sql<Table>`
    select relname as name,
           json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum) as columns
      from pg_class join pg_attribute on attrelid = pg_class.oid
     where relnamespace = 'public'::regnamespace and relkind = 'r' and relname <> 'migrations'
       and obj_description(pg_class.oid, 'pg_class') is distinct from 'derived'
       and attnum > 0 and not attisdropped and attgenerated = ''
     group by relname order by relname`.execute(db);
  return rows;
}

/** Makes the text form of values the same on every server, whatever its defaults, and lifts its time limits. */
export async function prepareTransfer(tx: Kysely<DB>): Promise<void> {
  await sql`
    set local datestyle = 'ISO';
    set local intervalstyle = 'postgres';
    set local timezone = 'UTC';
    set local extra_float_digits = 3;
    set local bytea_output = 'hex';
    set local statement_timeout = 0;
    set local idle_in_transaction_session_timeout = 0`.execute(tx);
}
