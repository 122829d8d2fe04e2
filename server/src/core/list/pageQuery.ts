import { sql, type CompiledQuery, type RawBuilder } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Db } from '../database/Database';
import { prepared } from '../database/prepared';
import type { Resource } from './resource';
import { defaultLimit, type ListQuery } from './schemas';
import { column, columns, from, orderBy, rowsWithIds, where, type Criteria } from './select';
import { readsSummaries, Summarized } from './summary';

const newestFirst = '-created_at';

/** The SQL of first pages, which takes longer to put together than to run. No answer is kept. */
const firstPages = new LRUCache<string, CompiledQuery>({ max: 500 });

/**
 * The query for a page's rows. Where a tally has their total, each brings it along as `_total`. Otherwise, where a summary
 * chose them, `_chosen` says how many it chose: one that is behind may choose a row that has been deleted.
 */
export function pageQuery<Row>(
  db: Db,
  resource: Resource,
  asked: ListQuery & Criteria,
): CompiledQuery<Row & { _total?: number; _chosen?: number }> {
  const key = resource.name + JSON.stringify(asked);
  const known = readsSummaries(db) && firstPages.get(key);
  if (known) return known;

  const { page = 1, limit = defaultLimit, embed = [], sort = resource.defaultSort ?? newestFirst } = asked;
  const offset = (page - 1) * limit;
  const order = orderBy(resource, sort);
  const summarized = Summarized.find(db, resource, asked);
  const ids = summarized?.idsOfPage(sort, limit, offset);
  // A list that is newest first by default has an index for that in its own table.
  const isPlain = summarized?.isUnfiltered && sort === newestFirst && !resource.defaultSort;
  // The page is cut first, so that embeds are not built for the rows that the offset skips.
  const cut = sql`${matching(db, resource, asked)} order by ${order} limit ${sql.lit(limit)} offset ${sql.lit(offset)}`;
  const isLarge = resource.summary && readsSummaries(db);
  const chosen = ids && !summarized?.isTallied ? sql`with chosen as (${ids})` : undefined;
  const rows =
    isLarge && !isPlain
      ? rowsWithIds(db, resource, chosen ? sql`table chosen` : (ids ?? sql`select ${column('id')} ${cut}`))
      : sql`(select * ${cut}) as r0`;
  const selected = [columns(db, resource, embed)];
  if (summarized?.isTallied) selected.push(sql`${summarized.total()} as _total`);
  if (chosen) selected.push(sql`(select count(*)::int from chosen) as _chosen`);
  const query = sql`${chosen ?? sql``} select ${sql.join(selected)} from ${rows} order by ${order}`;
  if (page > 1) return query.compile(db);
  if (!(ids && summarized?.isTallied)) {
    const plain = query.compile(db);
    // Planning the first page of a log takes longer than reading it, and without values its plan cannot depend on them.
    return resource.countUpTo && plain.parameters.length === 0 ? prepared(query).compile(db) : plain;
  }

  const compiled = prepared(query).compile(db);
  firstPages.set(key, compiled);
  return compiled;
}

export function matching(db: Db, resource: Resource, criteria: Criteria): RawBuilder<unknown> {
  return sql`from ${from(db, resource)} where ${where(resource, criteria)}`;
}
