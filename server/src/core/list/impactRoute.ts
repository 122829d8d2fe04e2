import type { Permission } from '@patchbay/shared-api/rules';
import { sql, type Expression } from 'kysely';
import { Type } from 'typebox';
import type { Db, Tx } from '../database/Database';
import { notFound } from '../http/Problem';
import { route, type Route, type SignedIn } from '../http/route';
import { id, object, oneOf } from '../schema';

const mostSubjects = 200;
const mostNames = 5;

/** A query with a row for each thing that is affected. Those with a `name` of null are only counted. */
type Names = Expression<{ name: string | null }>;
/** What SQL cannot work out gives the names themselves. */
type Affected = (tx: Tx, ids: string[]) => Names | Promise<string[]>;

interface Impact {
  /** The collection, then `impact` and the verb: `/v2/phone_lines/impact/delete`. */
  path: string;
  summary: string;
  access: SignedIn;
  permission: Permission;
  /** What a subject is called in a 404. */
  noun: string;
  /** The records that would be acted on, of those asked for. */
  subjects: (db: Db, ids: string[]) => Expression<{ id: string; name: string | null }>;
  /** By kind, in the order in which to tell them. A kind says what happens, as in `numbers_unassigned`. */
  effects?: Record<string, Affected>;
  /** The same, for what makes the server refuse the action. */
  obstacles?: Record<string, Affected>;
}

interface Tally {
  count: number;
  names: string[];
}

const tally = {
  count: Type.Integer(),
  names: Type.Array(Type.String(), { description: `The first ${mostNames}, of those that have one` }),
};

/** The route that tells what an action on some records would affect. It changes nothing. */
export function impactRoute({ noun, subjects, effects = {}, obstacles = {}, ...reading }: Impact): Route {
  const kinds = { ...obstacles, ...effects };
  const kind = Object.keys(kinds).length > 0 ? oneOf(Object.keys(kinds)) : Type.String();
  return route({
    method: 'GET',
    ...reading,
    query: object({ ids: Type.Array(id(), { minItems: 1, maxItems: mostSubjects }) }),
    response: object({
      subjects: object(tally),
      effects: Type.Array(
        object({ kind, ...tally, blocks: Type.Boolean({ description: 'Whether it prevents the action' }) }),
        { description: 'Only the kinds that occur' },
      ),
    }),
    handle: ({ query, transact }) =>
      transact(async (tx) => {
        const found = await sql<{ id: string }>`select id from ${subjects(tx, query.ids)} as subject`.execute(
          tx,
        );
        const ids = found.rows.map((row) => row.id);
        if (ids.length === 0) throw notFound(noun);

        const occurring = [];
        for (const [name, affected] of Object.entries(kinds)) {
          const counted = await tallyOf(tx, affected(tx, ids));
          if (counted.count > 0) occurring.push({ kind: name, ...counted, blocks: name in obstacles });
        }
        return { subjects: await tallyOf(tx, subjects(tx, ids)), effects: occurring };
      }),
  });
}

async function tallyOf(db: Db, affected: ReturnType<Affected>): Promise<Tally> {
  if (affected instanceof Promise) {
    const names = await affected;
    return { count: names.length, names: names.toSorted().slice(0, mostNames) };
  }
  const { rows } = await sql<{ name: string | null; count: number }>`
    select name::text, count(*) over ()::int as count from ${affected} as affected
     order by name limit ${mostNames}`.execute(db);
  return { count: rows[0]?.count ?? 0, names: rows.flatMap(({ name }) => name ?? []) };
}
