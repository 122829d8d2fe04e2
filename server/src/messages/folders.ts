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
  label: nullable(Type.String({ description: "The line's" })),
  line_deleted: Type.Boolean(),
  inbox: Type.Integer(),
  unread: Type.Integer(),
  trash: Type.Integer(),
};

interface LineRow {
  id: string;
  created_at: Date;
  customer_id: string;
  line_deleted: boolean;
}

type LineColumns = Record<keyof LineRow | 'number_display' | 'label', unknown>;

/** The lines that `takesThem` holds for, and those that still have messages from when it did or they existed. */
export function linesWithFolders(
  db: Db,
  table: Table,
  takesThem: RawBuilder<unknown>,
): SelectQueryBuilder<DB, never, LineColumns> {
  const messages = sql.table(table);
  const lines = sql<LineRow>`(
    select id, created_at, customer_id, false as line_deleted from phone_lines as lines
     where ${takesThem} or exists (select from ${messages} where phone_line_id = lines.id)
    union all
    select phone_line_id, min(created_at), customer_id, true from ${messages}
     where not exists (select from phone_lines where id = phone_line_id)
     group by customer_id, phone_line_id)`;
  return db
    .selectFrom(lines.as('lines'))
    .innerJoin('customers', 'customers.id', 'lines.customer_id')
    .leftJoin('line_names as names', 'names.id', 'lines.id')
    .leftJoin('phone_numbers as main', (join) =>
      join.onRef('main.phone_line_id', '=', 'lines.id').on('main.usage', '=', sql.lit('primary_number')),
    )
    .where('customers.status', '<>', 'deleted')
    .select(['lines.id', 'lines.created_at', 'lines.customer_id', 'line_deleted'])
    .select(['main.number_display', 'names.label']);
}

export function countOf(table: Table): (condition: RawBuilder<unknown>) => RawBuilder<number> {
  return (condition) =>
    sql`(select count(*)::int from ${sql.table(table)} where phone_line_id = lines.id and ${condition})`;
}
