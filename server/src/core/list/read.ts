import { sql } from 'kysely';
import type { Static, TObject } from 'typebox';
import type { Tx } from '../database/Database';
import { invalid, notFound } from '../http/Problem';
import { errorCode } from '../StartError';
import type { Resource } from './resource';
import { defaultLimit, type ListQuery, type Page } from './schemas';
import { column, columns, from, orderBy, where, type Criteria } from './select';

/** Filters on a resource's own fields, written as on the wire: `{ status: 'in:enabled,disabled' }`. */
export type Filters<Schema extends TObject> = Partial<Record<keyof Schema['properties'], string | string[]>>;

const invalidParameterValue = '22023';

/** One page. `within` adds the route's own filters, which the caller's query cannot widen. */
export async function list<Schema extends TObject>(
  tx: Tx,
  resource: Resource<Schema>,
  query: ListQuery,
  within: Filters<NoInfer<Schema>> = {},
): Promise<Page<Static<Schema>>> {
  const { page = 1, limit = defaultLimit, embed = [], sort = resource.defaultSort ?? '-created_at' } = query;
  const matching = sql`from ${from(tx, resource)} where ${where(resource, narrowed(query, within))}`;
  const order = orderBy(resource, sort);
  const offset = (page - 1) * limit;
  // The page is cut first, so that embeds are not built for the rows that the offset skips.
  const { rows: data } = await sql<Static<Schema>>`
    select ${columns(tx, resource, embed)}
      from (select * ${matching} order by ${order} limit ${limit} offset ${offset}) as r0
     order by ${order}`
    .execute(tx)
    .catch(explainUnknownZone(query));

  const isLastPage = data.length < limit && (data.length > 0 || page === 1);
  if (isLastPage) return { data, total: offset + data.length, page, limit };
  // Always past this page, so that there is a next one to turn to.
  const cap =
    resource.countUpTo && (Math.floor((offset + limit) / resource.countUpTo) + 1) * resource.countUpTo;
  const { rows } = await sql<{ total: number }>`
    select count(*)::int as total from (select ${matching} limit ${cap ? cap + 1 : null}) as counted`.execute(
    tx,
  );
  const total = rows[0]?.total ?? 0;
  return cap && total > cap
    ? { data, total: cap, total_capped: true, page, limit }
    : { data, total, page, limit };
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
  tx: Tx,
  resource: Resource<Schema, EmbedName>,
  id: string,
  embed: readonly NoInfer<EmbedName>[] = [],
): Promise<Static<Schema>> {
  const { rows } = await sql<Static<Schema>>`
    select ${columns(tx, resource, embed)} from ${from(tx, resource)} where ${column('id')} = ${id}`.execute(
    tx,
  );
  if (!rows[0]) throw notFound(resource.noun);
  return rows[0];
}

/** Several totals in one pass. Each is written as list filters, so it equals the list that it links to. */
export async function count<Schema extends TObject, Name extends string>(
  tx: Tx,
  resource: Resource<Schema>,
  totals: Record<Name, Filters<NoInfer<Schema>>>,
): Promise<Record<Name, number>> {
  const counts = Object.entries<Criteria>(totals).map(
    ([name, filters]) => sql`count(*) filter (where ${where(resource, filters)})::int as ${sql.id(name)}`,
  );
  const { rows } = await sql<
    Record<Name, number>
  >`select ${sql.join(counts)} from ${from(tx, resource)}`.execute(tx);
  if (!rows[0]) throw new Error('A count returned no row.');
  return rows[0];
}
