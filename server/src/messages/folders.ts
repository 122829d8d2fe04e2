// The counts beside each line's folders.
import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import { Type } from 'typebox';
import type { Db } from '../core/database/Database';
import type { DB } from '../core/database/tables.generated';
import { id, nullable, timestamp } from '../core/schema';
import type { MessageKey } from './mailbox';

type Table = MessageKey['table'];

export const folderFields = {
  id: Type.String({ format: 'uuid', description: "The line's" }),
  created_at: timestamp(),
  customer_id: id(),
  number_display: nullable(Type.String()),
  inbox: Type.Integer(),
  unread: Type.Integer(),
  trash: Type.Integer(),
};

type LineColumns = Record<'id' | 'created_at' | 'customer_id' | 'number_display', unknown>;

/** The lines that `takesThem` holds for, and those that still have messages from when it did. */
export function linesWithFolders(
  db: Db,
  table: Table,
  takesThem: RawBuilder<unknown>,
): SelectQueryBuilder<DB, never, LineColumns> {
  return db
    .selectFrom('phone_lines as lines')
    .innerJoin('customers', 'customers.id', 'lines.customer_id')
    .leftJoin('phone_numbers as main', (join) =>
      join.onRef('main.phone_line_id', '=', 'lines.id').on('main.usage', '=', sql.lit('primary_number')),
    )
    .where('customers.status', '<>', 'deleted')
    .where(
      sql<boolean>`(${takesThem} or exists (select from ${sql.table(table)} where phone_line_id = lines.id))`,
    )
    .select(['lines.id', 'lines.created_at', 'lines.customer_id', 'main.number_display']);
}

export function countOf(table: Table): (condition: RawBuilder<unknown>) => RawBuilder<number> {
  return (condition) =>
    sql`(select count(*)::int from ${sql.table(table)} where phone_line_id = lines.id and ${condition})`;
}
