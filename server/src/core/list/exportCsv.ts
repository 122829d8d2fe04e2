import { Readable } from 'node:stream';
import { stringify } from 'csv-stringify/sync';
import { sql } from 'kysely';
import type { Static, TObject } from 'typebox';
import type { Db } from '../database/Database';
import { Download } from '../http/Download';
import { zonedTimeWriter } from '../timeZones';
import { allOf, type Condition } from './conditions';
import { plainFields } from './fields';
import { guardCell } from './guardCell';
import { explainUnknownZone } from './read';
import type { Resource } from './resource';
import type { ListQuery } from './schemas';
import { column, columns, from, orderBy, rowsWithIds, sortKeys, where, type SortKey } from './select';

/** A row, with the values of its sort keys as text. */
type KeyedRow = Record<string, unknown> & { _keys: (string | null)[] };

/** Columns that are worked out from each batch of rows. */
export interface MoreColumns<Row> {
  columns: string[];
  add(rows: Row[]): Promise<object[]>;
}

const rowsPerBatch = 1000;

/**
 * Streams the plain fields of every row that matches. Each batch is a short transaction of its own that goes on
 * from the last row's sort keys, so rows that come or go meanwhile cannot make it skip or repeat another.
 */
export async function exportCsv<Schema extends TObject>(
  db: Db,
  resource: Resource<Schema>,
  query: ListQuery,
  more?: MoreColumns<Static<Schema>>,
): Promise<Download> {
  type Row = Static<Schema> & KeyedRow;
  const { sort = resource.defaultSort ?? '-created_at' } = query;
  const keys = sortKeys(resource, sort);
  const order = orderBy(resource, sort);
  const noPins = Object.fromEntries((resource.pins ?? []).map((name) => [name, null]));
  const localTimes = timesIn(query.tz, resource);
  const readAfter = async (last?: Row): Promise<Row[]> => {
    const batch = sql`${from(db, resource)}
         where ${allOf([where(resource, { ...query }), ...(last ? [after(keys, last._keys)] : [])])}
         order by ${order} limit ${rowsPerBatch}`;
    const source = resource.summary
      ? sql`${rowsWithIds(db, resource, sql`select ${column('id')} from ${batch}`)} order by ${order}`
      : batch;
    const { rows } = await sql<Row>`
        select ${columns(db, resource, [])}, array[${sql.join(keys.map(({ value }) => sql`${value}::text`))}] as _keys
          from ${source}`.execute(db);
    return rows.map((row) => ({ ...row, ...noPins, ...localTimes(row) }));
  };

  // Read before the answer begins, while a bad query can still be refused.
  const first = await readAfter().catch(explainUnknownZone(query));
  const format = {
    columns: [...plainFields(resource.schema).keys(), ...(more?.columns ?? [])],
    record_delimiter: 'windows' as const,
    quoted_match: /[\r\n]/,
    cast: { boolean: String, string: guardCell },
  };

  async function* chunks(): AsyncGenerator<string> {
    // Without the byte order mark, Excel does not read the file as UTF-8.
    yield stringify((await more?.add(first)) ?? first, { ...format, header: true, bom: true });
    for (let rows = first; rows.length === rowsPerBatch;) {
      rows = await readAfter(rows.at(-1));
      yield stringify((await more?.add(rows)) ?? rows, format);
    }
  }
  const content = Readable.from(chunks(), { objectMode: false });
  return new Download(`${resource.noun.replaceAll(' ', '-')}-export.csv`, 'text/csv; charset=utf-8', content);
}

/** Gives a row's times as they read in the zone, if there is one. */
function timesIn(zone: string | undefined, { schema }: Resource): (row: KeyedRow) => Record<string, string> {
  if (zone === undefined) return () => ({});
  const write = zonedTimeWriter(zone);
  const times = [...plainFields(schema).values()].filter(({ kind }) => kind === 'time');
  return (row) =>
    Object.fromEntries(
      times.flatMap(({ name }) => (row[name] ? [[name, write(new Date(String(row[name])))]] : [])),
    );
}

/** The rows that sort after one with these values. Missing values sort last in either direction. */
function after([key, ...laterKeys]: SortKey[], [last = null, ...laterValues]: (string | null)[]): Condition {
  if (!key) return sql`false`;
  const { value, descending, nullable } = key;
  const later = after(laterKeys, laterValues);
  if (last === null) return sql`(${value} is null and ${later})`;
  const beyond = sql`${value} ${sql.raw(descending ? '<' : '>')} ${last}`;
  const follows = sql`(${beyond} or (${value} = ${last} and ${later}))`;
  if (nullable) return sql`(${follows} or ${value} is null)`;
  // The bound adds nothing, but it lets an index start at the last row instead of reading up to it.
  return sql`(${value} ${sql.raw(descending ? '<=' : '>=')} ${last} and ${follows})`;
}
