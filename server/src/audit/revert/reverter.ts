import { sql, type Selectable } from 'kysely';
import type { Static, TObject } from 'typebox';
import type { Tx } from '../../core/database/Database';
import { insertStored } from '../../core/database/insertStored';
import type { DB } from '../../core/database/tables.generated';
import { bodyReader } from '../../core/http/validation';
import type { Values } from '../audited';

interface Update<Row> {
  now: Row;
  /** The columns that the change altered, as they were. */
  before: Partial<Row>;
  /** The whole row, as it is to be again. */
  was: Row;
}

/** How a domain takes back what a change did to one of its rows: by the functions that its own routes call. */
export interface Reverter<Row = Values> {
  table: string;
  update?(tx: Tx, update: Update<Row>): Promise<unknown>;
  /** Takes away a row that the change added. */
  create?(tx: Tx, row: Row): Promise<unknown>;
  /** Brings back a row that the change deleted. */
  delete?(tx: Tx, row: Row): Promise<unknown>;
  /** In place of all that, for a change that deleted such a row: restores it and what went with it. Returns notices. */
  restore?(tx: Tx, id: string): Promise<string[]>;
  /** For a row as it is compared: without what others set, such as a carrier's answer, and with one form for each meaning. */
  comparable?(row: Row): object;
}

export function reverter<Table extends keyof DB>(
  table: Table,
  declaration: Omit<Reverter<Selectable<DB[Table]>>, 'table'>,
): Reverter {
  return { table, ...declaration } as Reverter;
}

/** Those of the values that a route's body takes, checked as a request would be. */
export function changesIn<Schema extends TObject>(schema: Schema, values: object): Static<Schema> {
  const taken = Object.entries(values).filter(
    ([name, value]) => name in schema.properties && value !== undefined,
  );
  return bodyReader(schema)(Object.fromEntries(taken));
}

/** For `delete`. The row keeps its id, so that whatever named it can do so again. */
export function putBack(tx: Tx, table: keyof DB, row: object): Promise<void> {
  return insertStored(tx, table, sql`select ${JSON.stringify(row)}::text::jsonb as stored`);
}
