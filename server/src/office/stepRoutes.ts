import { sql } from 'kysely';
import type { Static, TObject } from 'typebox';
import { lockOwned, type OwnedKey } from '../business/lockOwned';
import type { Tx } from '../core/database/Database';
import { route, type Route } from '../core/http/route';
import { childListRoute } from '../core/list/childListRoute';
import { impactRoute } from '../core/list/impactRoute';
import { get } from '../core/list/read';
import { itemOf, type Resource } from '../core/list/resource';
import { itemRoute } from '../core/list/routes';
import { customers } from '../customers/resource';
import { exitsTo } from '../lines/impact';

interface Steps<New extends TObject, Changes extends TObject> {
  kind: 'schedule' | 'menu';
  resource: Resource;
  bodies: [New, Changes];
  /** Returns its id. */
  add(tx: Tx, customerId: string, body: Static<New>): Promise<string>;
  change(tx: Tx, key: OwnedKey, body: Static<Changes>): Promise<void>;
}

/** The routes that schedules and menus have alike. */
export function stepRoutes<New extends TObject, Changes extends TObject>(
  steps: Steps<New, Changes>,
): Route[] {
  const { kind, resource, bodies, add, change } = steps;
  const table = `${kind}s` as const;
  const collection = `/v2/customers/{customer_id}/${table}` as const;
  const item = `${collection}/{${kind}_id}`;
  const keyOf = (params: Partial<Record<string, string>>): OwnedKey => ({
    customer_id: params.customer_id ?? '',
    id: params[`${kind}_id`] ?? '',
  });
  const reading = { access: 'office', permission: 'office.view' } as const;
  const writing = {
    access: 'office',
    permission: kind === 'menu' ? 'office.menus' : 'office.hours',
  } as const;
  return [
    childListRoute(resource, {
      ...reading,
      path: collection,
      summary: `List a customer's ${table}`,
      parent: customers,
    }),
    itemRoute(resource, { ...reading, path: `/v2/${table}/{${kind}_id}`, summary: `Read a ${kind}` }),
    route({
      ...writing,
      method: 'POST',
      path: collection,
      summary: `Add a ${kind}`,
      undoable: true,
      body: bodies[0],
      status: 201,
      response: itemOf(resource),
      handle: ({ params, body, transact }) =>
        transact(async (tx) => get(tx, resource, await add(tx, params.customer_id, body))),
    }),
    route({
      ...writing,
      method: 'PUT',
      path: item,
      summary: `Change a ${kind}`,
      undoable: true,
      body: bodies[1],
      response: itemOf(resource),
      handle: ({ params, body, transact }) =>
        transact(async (tx) => {
          await change(tx, keyOf(params), body);
          return get(tx, resource, keyOf(params).id);
        }),
    }),
    route({
      ...writing,
      method: 'DELETE',
      path: item,
      summary: `Delete a ${kind}. A number that led to it leads nowhere, a menu loses the key, and other exits hang up`,
      // A menu's prompt goes with it.
      undoable: kind === 'schedule' || undefined,
      handle: ({ params, transact }) =>
        transact(async (tx) => {
          await lockOwned(tx, resource, keyOf(params));
          await tx.deleteFrom(table).where('id', '=', keyOf(params).id).execute();
        }),
    }),
    impactRoute({
      ...reading,
      path: `/v2/${table}/impact/delete`,
      summary: `Tell what deleting these ${table} would affect`,
      noun: resource.noun,
      subjects: (db, ids) => db.selectFrom(table).select(['id', 'name']).where('id', 'in', ids),
      effects: {
        exits_lost: exitsTo('id'),
        fallbacks_lost: (_db, ids) =>
          sql`(select display_name || ' · ' || extension as name from extensions where id in (${namers(ids)}))`,
        forwarding_broken: (_db, ids) =>
          sql`(select line_label(id) as name from phone_lines where id in (${namers(ids)}))`,
      },
    }),
  ];
}

function namers(ids: string[]): ReturnType<typeof sql> {
  return sql`select unnest(settings_naming(target)) from unnest(${ids}::uuid[]) as target`;
}
