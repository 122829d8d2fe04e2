import { sql, type RawBuilder } from 'kysely';
import type { Static, TObject } from 'typebox';
import type { Db } from '../database/Database';
import { prepared } from '../database/prepared';
import { Reader } from '../database/Reader';
import { invalid, notFound } from '../http/Problem';
import { errorCode } from '../StartError';
import { bySearchIndex } from './bySearchIndex';
import { matching, pageQuery } from './pageQuery';
import type { Resource } from './resource';
import { defaultLimit, type ListQuery, type Page } from './schemas';
import { column, columns, from, where, type Criteria } from './select';
import { Summarized } from './summary';

/** Filters on a resource's own fields, written as on the wire: `{ status: 'in:enabled,disabled' }`. */
export type Filters<Schema extends TObject> = Partial<Record<keyof Schema['properties'], string | string[]>>;

const invalidParameterValue = '22023';

/** One page. `within` adds the route's own filters, which the caller's query cannot widen. */
export async function list<Schema extends TObject>(
  db: Db,
  whole: Resource<Schema>,
  query: ListQuery,
  within: Filters<NoInfer<Schema>> = {},
): Promise<Page<Static<Schema>>> {
  const { page = 1, limit = defaultLimit } = query;
  const criteria = narrowed(query, within);
  const resource = await bySearchIndex(db, whole, criteria);
  const { rows } = await db
    .executeQuery(pageQuery<Static<Schema>>(db, resource, criteria))
    .catch(explainUnknownZone(query));
  const { _total: tallied, _chosen: length = rows.length } = rows[0] ?? {};
  const data = withoutCounts(rows);

  const offset = (page - 1) * limit;
  const isLastPage = length < limit && (length > 0 || page === 1);
  // After a bulk write, a page may show rows that the tally has yet to count.
  const known = tallied === undefined && !isLastPage ? undefined : Math.max(tallied ?? 0, offset + length);
  if (known !== undefined) return { data, total: known, page, limit };

  // Always past this page, so that there is a next one to turn to.
  const cap =
    resource.countUpTo && (Math.floor((offset + limit) / resource.countUpTo) + 1) * resource.countUpTo;
  const counted =
    Summarized.find(db, resource, criteria)?.total() ??
    sql`(select count(*)::int from (select ${matching(db, resource, criteria)} limit ${cap ? cap + 1 : null}) as counted)`;
  const { total } = await onlyRow<{ total: number }>(db, sql`select ${counted} as total`);
  return cap && total > cap
    ? { data, total: cap, total_capped: true, page, limit }
    : { data, total, page, limit };
}

/** A page's rows, for a caller who has no use for their total. */
export async function firstRows<Schema extends TObject>(
  db: Db,
  resource: Resource<Schema>,
  query: ListQuery & { q: string },
): Promise<Static<Schema>[]> {
  const criteria = ofOwnCustomer(db, resource, { ...query });
  return withoutCounts((await db.executeQuery(pageQuery<Static<Schema>>(db, resource, criteria))).rows);
}

function withoutCounts<Row>(rows: (Row & { _total?: number; _chosen?: number })[]): Row[] {
  for (const row of rows) {
    delete row._chosen;
    delete row._total;
  }
  return rows;
}

/** Row-level security has the same effect, but only a filter can use an index of customers. */
export function ofOwnCustomer(
  db: Db,
  { customerField }: Resource,
  query: ListQuery & Criteria,
): ListQuery & Criteria {
  const customerId = db instanceof Reader && db.scope?.customerId;
  return customerId && customerField ? narrowed(query, { [customerField]: customerId }) : query;
}

/** A query with further filters, all of which must hold beside its own. */
export function narrowed(query: ListQuery, within: Filters<TObject>): ListQuery & Criteria {
  const criteria: ListQuery & Criteria = { ...query };
  for (const [name, filter] of Object.entries(within)) criteria[name] = [criteria[name] ?? [], filter].flat();
  return criteria;
}

/** Node and PostgreSQL each have their own list of time zones. */
export function explainUnknownZone({ tz }: ListQuery): (error: unknown) => never {
  return (error) => {
    const isUnknownZone = errorCode(error) === invalidParameterValue && tz !== undefined;
    throw isUnknownZone ? invalid({ tz: 'The database does not know this time zone.' }) : error;
  };
}

/** One item, or a 404. It finds hidden rows too. */
export async function get<Schema extends TObject, EmbedName extends string>(
  db: Db,
  resource: Resource<Schema, EmbedName>,
  id: string,
  embed: readonly NoInfer<EmbedName>[] = [],
): Promise<Static<Schema>> {
  const { rows } = await prepared(sql<Static<Schema>>`
    select ${columns(db, resource, embed)} from ${from(db, resource)} where ${column('id')} = ${id}`).execute(
    db,
  );
  if (!rows[0]) throw notFound(resource.noun);
  return rows[0];
}

/** Several totals in one statement. Each is written as list filters, so it equals the list that it links to. */
export function count<Schema extends TObject, Name extends string>(
  db: Db,
  resource: Resource<Schema>,
  totals: Record<Name, Filters<NoInfer<Schema>>>,
  within: Filters<NoInfer<Schema>> = {},
): Promise<Record<Name, number>> {
  const named = Object.entries<Criteria>(totals);
  const summed = named.flatMap(([name, filters]) => {
    const summarized = Summarized.find(db, resource, narrowed(filters, within));
    return summarized ? sql`${summarized.total()} as ${sql.id(name)}` : [];
  });
  if (summed.length === named.length) return onlyRow(db, prepared(sql`select ${sql.join(summed)}`));

  const counts = named.map(
    ([name, filters]) => sql`count(*) filter (where ${where(resource, filters)})::int as ${sql.id(name)}`,
  );
  const among = where({ ...resource, hidden: undefined }, ofOwnCustomer(db, resource, { ...within }));
  return onlyRow(db, sql`select ${sql.join(counts)} from ${from(db, resource)} where ${among}`);
}

async function onlyRow<Row>(db: Db, query: RawBuilder<Row>): Promise<Row> {
  const { rows } = await query.execute(db);
  if (!rows[0]) throw new Error('A count returned no row.');
  return rows[0];
}
