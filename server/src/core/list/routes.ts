import { Type, type TObject, type TProperties } from 'typebox';
import { paramNames, route, type Actor, type Route } from '../http/route';
import { object, oneOf } from '../schema';
import { exportCsv } from './exportCsv';
import { get, list, narrowed, type Filters } from './read';
import { itemOf, type Resource } from './resource';
import { itemQuery, listQuery, pageOf } from './schemas';

interface Reading {
  path: string;
  summary: string;
  access: 'member' | 'staff';
}

interface Listing extends Reading {
  /** Further query parameters, which have no effect on the list. */
  accepts?: TProperties;
  /** Filters that the caller's query cannot widen. */
  within?: (actor: Actor) => Filters<TObject>;
}

/** The route that lists a resource, with paging, sorting, filters, search, embeds and export. */
export function listRoute(resource: Resource, { accepts, within, ...reading }: Listing): Route {
  return route({
    method: 'GET',
    ...reading,
    query: object({
      ...accepts,
      ...listQuery(resource).properties,
      format: Type.Optional(
        oneOf(['json', 'csv'], { description: '`csv` streams every matching row, unpaged' }),
      ),
    }),
    response: pageOf(itemOf(resource)),
    handle({ query: { format, ...asked }, actor, transact }) {
      const query = narrowed(asked, within?.(actor) ?? {});
      return format === 'csv'
        ? exportCsv(transact, resource, query)
        : transact((tx) => list(tx, resource, query));
    },
  });
}

/** The route that reads one item, by the path's only parameter. */
export function itemRoute<EmbedName extends string>(
  resource: Resource<TObject, EmbedName>,
  reading: Reading,
): Route {
  if (paramNames(reading.path).length !== 1)
    throw new Error(`${reading.path} must have exactly one parameter.`);
  return route({
    method: 'GET',
    ...reading,
    query: itemQuery<string>(resource),
    response: itemOf(resource),
    handle: ({ params, query, transact }) =>
      transact((tx) => get<TObject, string>(tx, resource, String(Object.values(params)[0]), query.embed)),
  });
}
