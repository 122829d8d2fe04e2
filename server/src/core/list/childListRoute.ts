import type { Permission } from '@patchbay/shared-api/rules';
import { paramNames, route, type Route, type SignedIn } from '../http/route';
import { exportableQuery, listOrExport } from './listOrExport';
import { get } from './read';
import { itemOf, type Resource } from './resource';
import { pageOf } from './schemas';

interface ChildReading {
  /** Its only parameter is the parent's id, and is named as the field that holds it, such as `customer_id`. */
  path: string;
  summary: string;
  access: SignedIn;
  permission: Permission;
  parent: Resource;
}

/** The route that lists what belongs to one item. An unknown parent is a 404, not an empty list. */
export function childListRoute(resource: Resource, { parent, ...reading }: ChildReading): Route {
  const [field = '', ...others] = paramNames(reading.path);
  if (others.length > 0 || !(field in resource.schema.properties)) {
    throw new Error(`${reading.path} must have exactly one parameter, named as a field of ${resource.name}.`);
  }
  return route({
    method: 'GET',
    ...reading,
    query: exportableQuery(resource),
    response: pageOf(itemOf(resource)),
    async handle({ params, query, reader }) {
      const parentId = String(Object.values(params)[0]);
      await get(reader, parent, parentId);
      return listOrExport(reader, resource, query, { [field]: parentId });
    },
  });
}
