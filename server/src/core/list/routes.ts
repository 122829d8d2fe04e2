import type { Permission } from '@patchbay/shared-api/rules';
import { Type, type TObject, type TProperties } from 'typebox';
import { paramNames, route, type Actor, type Route, type SignedIn } from '../http/route';
import { object } from '../schema';
import { exportableQuery, listOrExport } from './listOrExport';
import { get, type Filters } from './read';
import { itemOf, type Resource } from './resource';
import { itemQuery, pageOf } from './schemas';

interface Reading {
  path: string;
  summary: string;
  access: SignedIn;
  permission: Permission;
}

interface Listing extends Reading {
  /** Further query parameters, which have no effect on the list. */
  accepts?: TProperties;
  /** Filters that the caller's query cannot widen. */
  within?: (actor: Actor) => Filters<TObject>;
}

/** In `accepts`, it makes a route for members an `office` one for the requests that ask for that. */
export const forOffice = {
  office: Type.Optional(
    Type.Boolean({ description: "Gives an office's administrator all of the office's, not only their own" }),
  ),
};

/** The route that lists a resource, with paging, sorting, filters, search, embeds and export. */
export function listRoute(resource: Resource, { accepts, within, ...reading }: Listing): Route {
  return route({
    method: 'GET',
    ...reading,
    query: object({ ...accepts, ...exportableQuery(resource).properties }),
    response: pageOf(itemOf(resource)),
    handle: ({ query, actor, reader }) => listOrExport(reader, resource, query, within?.(actor) ?? {}),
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
    handle: ({ params, query, reader }) =>
      get<TObject, string>(reader, resource, String(Object.values(params)[0]), query.embed),
  });
}
