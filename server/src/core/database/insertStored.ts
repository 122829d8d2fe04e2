import { sql, type RawBuilder } from 'kysely';
import type { Tx } from './Database';

/**
 * Adds rows that were stored as JSON. `rows` is a query with one column, `stored`. Columns that have been added to the
 * table since take their defaults.
 */
export async function insertStored(tx: Tx, table: string, rows: RawBuilder<unknown>): Promise<void> {
  const { rows: known } = await sql<{ name: string }>`
    select attname::text as name from pg_attribute, (${rows} limit 1) as sample
     where attrelid = ${table}::text::regclass and attnum > 0 and attgenerated = '' and stored ? attname::text`.execute(
    tx,
  );
  if (known.length === 0) return;
  const columns = sql.join(known.map(({ name }) => sql.id('former', name)));
  await sql`
    insert into ${sql.table(table)} (${sql.join(known.map(({ name }) => sql.id(name)))})
    select ${columns} from (${rows}) as kept, jsonb_populate_record(null::${sql.table(table)}, stored) as former`.execute(
    tx,
  );
}
