import { sql } from 'kysely';
import type { TObject } from 'typebox';
import type { Db } from '../database/Database';
import { searchWords } from './conditions';
import type { Resource } from './resource';
import type { Criteria } from './select';

/** Where more rows match, reading the list in its own order soon fills a page. */
export const mostFound = 5000;

/** The resource, cut down to the rows in which its search index finds `q`. The same rows match, among fewer. */
export async function bySearchIndex<Schema extends TObject>(
  db: Db,
  resource: Resource<Schema>,
  criteria: Criteria,
): Promise<Resource<Schema>> {
  const { searchIndex, customerField = '' } = resource;
  const q = criteria.q?.trim();
  // One customer's rows are fewer than the index would go through.
  if (!searchIndex || !q || criteria[customerField]) return resource;

  const { rows } = await sql<{ ids: string[] | null }>`
    select ${sql.id(searchIndex)}(${searchWords(q)}::text[], ${mostFound + 1}) as ids`.execute(db);
  const ids = rows[0]?.ids;
  if (!ids || ids.length > mostFound) return resource;
  // The offset keeps the planner from reading the whole list in order, in the hope of meeting them early.
  return {
    ...resource,
    source: (from) =>
      sql`(select * from ${resource.source(from)} as found where id = any (${ids}::uuid[]) offset 0)`,
  };
}
