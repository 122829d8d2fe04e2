// The parts of a resource's SQL. `depth` keeps the aliases of embedded rows apart from their parent's.
import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../database/Database';
import { may } from '../database/scope';
import { invalid } from '../http/Problem';
import { unambiguousZone } from '../timeZones';
import { allOf, conditionFor, searchCondition, type Condition } from './conditions';
import { plainFields } from './fields';
import { parseFilter, type Filter } from './parseFilter';
import { resourceNamed, type Embed, type Resource } from './resource';

type Fragment = RawBuilder<unknown>;

/** Filters by field, as on the wire, beside `q` and `tz`. Anything else is ignored here. */
export type Criteria = Record<string, unknown> & { q?: string; tz?: string };

export function column(name: string, depth = 0): Fragment {
  return sql.id(`r${depth}`, name);
}

export function from(db: Db, resource: Resource, depth = 0): Fragment {
  return sql`${resource.source(db)} as ${sql.id(`r${depth}`)}`;
}

/** The rows whose ids a query gives. Sorting ids alone spares the rows that are passed over their joins. */
export function rowsWithIds(db: Db, resource: Resource, ids: Fragment): Fragment {
  return sql`${from(db, resource)} where ${column('id')} = any (array(${ids}))`;
}

export function columns(db: Db, resource: Resource, embedNames: readonly string[], depth = 0): Fragment {
  const fields = plainFields(resource.schema);
  const own = Object.keys(resource.schema.properties).map((name) => {
    const needs = resource.guarded?.[name];
    const value = needs ? sql`case when ${may(needs)} then ${column(name, depth)} end` : column(name, depth);
    // Formatted here, so that a time reads the same at the top and inside an embed's JSON.
    const isoTime = sql`to_char(${value} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
    return sql`${fields.get(name)?.kind === 'time' ? isoTime : value} as ${sql.id(name)}`;
  });
  const embedded = Object.entries(resource.embeds ?? {})
    .filter(([name]) => embedNames.includes(name))
    .map(([name, embed]) => sql`${embedding(db, embed, depth + 1)} as ${sql.id(name)}`);
  return sql.join([...own, ...embedded]);
}

function embedding(db: Db, embed: Embed, depth: number): Fragment {
  const other = resourceNamed(embed.resource);
  const rows = sql`select ${columns(db, other, embed.embed ?? [], depth)} from ${from(db, other, depth)}`;
  if ('one' in embed) {
    return sql`(select to_json(e) from (${rows} where ${column('id', depth)} = ${column(embed.one, depth - 1)}) as e)`;
  }
  const belongs = sql`${column(embed.many, depth)} = ${column('id', depth - 1)}`;
  return sql`(select coalesce(json_agg(e), '[]') from (
    ${rows} where ${belongs} and ${where(other, {}, depth)}
    order by ${orderBy(other, embed.sort ?? 'created_at', depth)}) as e)`;
}

export function filtersOf(resource: Resource, criteria: Criteria): Filter[] {
  return [...plainFields(resource.schema).values()].flatMap((field) =>
    [criteria[field.name] ?? []].flat().map((text) => parseFilter(field, String(text))),
  );
}

export function where(resource: Resource, criteria: Criteria, depth = 0): Condition {
  const filters = filtersOf(resource, criteria);
  const timeZone = unambiguousZone(criteria.tz ?? 'UTC');
  const conditions = filters.map((filter) =>
    conditionFor(filter, column(filter.field.name, depth), timeZone),
  );

  const q = criteria.q?.trim();
  if (q) conditions.push(searchCondition(q, column('search', depth)));

  const { hidden } = resource;
  if (hidden && !filters.some((filter) => asksFor(filter, hidden))) {
    conditions.push(sql`${column(hidden.field, depth)} is distinct from ${sql.lit(hidden.value)}`);
  }
  return allOf(conditions);
}

function asksFor({ field, operator, values }: Filter, hidden: { field: string; value: string }): boolean {
  const selects = operator === 'is' || operator === 'in';
  return (
    field.name === hidden.field && selects && values.some((value) => value.toLowerCase() === hidden.value)
  );
}

export interface SortKey {
  field: string;
  value: Fragment;
  descending: boolean;
  nullable: boolean;
}

/** `sort` is comma-separated fields, each with a leading `-` to descend. The id breaks ties, so pages never overlap. */
export function sortKeys(resource: Resource, sort: string, depth = 0): SortKey[] {
  const fields = plainFields(resource.schema);
  return [...new Set([...sort.split(','), sort.startsWith('-') ? '-id' : 'id'])].map((key) => {
    const field = fields.get(key.replace(/^-/, ''));
    if (!field) throw invalid({ sort: `Cannot sort by "${key}". Use: ${[...fields.keys()].join(', ')}.` });
    const value = column(field.name, depth);
    const isText = field.kind === 'text' || field.kind === 'choice';
    return {
      field: field.name,
      value: isText ? sql`sort_key(${value})` : value,
      descending: key.startsWith('-'),
      nullable: field.nullable,
    };
  });
}

export function orderBy(resource: Resource, sort: string, depth = 0): Fragment {
  const terms = sortKeys(resource, sort, depth).map(
    ({ value, descending, nullable }) =>
      sql`${value} ${sql.raw(`${descending ? 'desc' : 'asc'}${nullable ? ' nulls last' : ''}`)}`,
  );
  return sql.join(terms);
}
