import { sql, type AliasedRawBuilder } from 'kysely';
import type { DB } from './tables.generated';

/** Values as a table named `given`, whose columns have the types of `table`'s. It is for changing many rows in one statement. */
export function rowsOf<Row extends object>(table: keyof DB, rows: Row[]): AliasedRawBuilder<Row, 'given'> {
  return sql<Row>`jsonb_populate_recordset(null::${sql.id(table)}, ${JSON.stringify(rows)}::text::jsonb)`.as(
    'given',
  );
}
