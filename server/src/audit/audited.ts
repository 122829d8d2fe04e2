import type { Permission } from '@patchbay/shared-api/rules';
import { sql, type Expression, type Selectable } from 'kysely';
import type { DB } from '../core/database/tables.generated';
import type { Field } from './fields';

/** The screens that an entry can lead to. */
export const pages = [
  'customer',
  'line',
  'device',
  'number',
  'ring_group',
  'bridge',
  'port_order',
  'subscription',
  'invoice',
  'business_users',
  'user_groups',
  'locations',
  'call_flows',
  'device_orders',
  'plans',
  'addons',
  'coupons',
  'team',
] as const;

export interface Link {
  page: (typeof pages)[number];
  /** Of the record that the page shows, or of the customer whose list it is. */
  id: string;
}

export type Values = Record<string, unknown>;

type Column<Table extends keyof DB> = Exclude<
  keyof DB[Table] & string,
  'id' | 'partner_id' | 'customer_id' | 'search' | 'created_at' | 'updated_at'
>;

/** How a domain's records read in the audit trail. Every text is English, and is translated when it is shown. */
export interface Audited {
  table: string;
  /** Its entry in the filter by kind: `Ring groups`. A table that entries only refer to has none. */
  kind?: string;
  /** What stands between the verb and the name: `ring group`, `the forwarding of line`. */
  noun: string;
  /** Stands for the noun and the name where there is no name. */
  unnamed?: string;
  /** What it is called, from `known`: its row as JSON, or what that was when it was deleted. */
  name?: Expression<string | null>;
  /** Spells a name as the screens do. */
  spell?(name: string): string;
  /** For a record without a name: the one that it is part of, and our column with that one's id. */
  partOf?: { table: string; by: string };
  /** Fields that tell it from the other parts of that one, which every entry therefore shows. */
  identifiedBy?: string[];
  link?(row: Values): Link | null;
  /** Its entries are shown only to those who have this. */
  seenWith?: Permission;
  /** A query of `id` and `search`, by which its entries are found. */
  search?: Expression<unknown>;
  /** Null for a column that only repeats another, or that is the server's own bookkeeping. */
  fields: Record<string, Field | string | null>;
}

interface Declaration<Table extends keyof DB> extends Omit<Audited, 'table' | 'link'> {
  kind: string;
  partOf?: { table: keyof DB; by: keyof DB[Table] & string };
  identifiedBy?: Column<Table>[];
  link?(row: Selectable<DB[Table]>): Link | null;
  fields: Audited['fields'] & Record<Column<Table>, Field | string | null>;
}

/** Declares a table that has `track_changes`. A column that is added to it fails the type check until it is named here. */
export function audited<Table extends keyof DB>(table: Table, declaration: Declaration<Table>): Audited {
  return { table, ...declaration } as Audited;
}

/** Declares a table whose rows are not tracked, but which `recordAction` or another table's field names. */
export function untracked(
  table: keyof DB,
  declaration: Omit<Audited, 'table' | 'fields'> & Partial<Pick<Audited, 'fields'>>,
): Audited {
  return { table, fields: {}, ...declaration };
}

export function seenWith(permission: Permission, records: Audited[]): Audited[] {
  return records.map((record) => ({ ...record, seenWith: permission }));
}

/** For `name`: these columns of the record, with spaces between. */
export function nameFrom(...columns: string[]): Expression<string | null> {
  const parts = columns.map((column) => sql`known ->> ${sql.lit(column)}`);
  return sql`nullif(concat_ws(' ', ${sql.join(parts)}), '')`;
}

/** For `search`: the `search` column of a table or a summary, or else these columns. */
export function searchIn(table: keyof DB, ...columns: string[]): Expression<unknown> {
  const words = columns.map((column) => sql`search_key(${sql.ref(column)})`);
  const search = words.length > 0 ? sql`concat_ws(' ', ${sql.join(words)})` : sql`search`;
  return sql`select id, ${search} as search from ${sql.table(table)}`;
}
