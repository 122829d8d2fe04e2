import { route, type Route } from '../core/http/route';
import { exportableQuery, listOrExport } from '../core/list/listOrExport';
import { get } from '../core/list/read';
import { itemOf, type Resource } from '../core/list/resource';
import { pageOf } from '../core/list/schemas';
import { phoneLines } from '../lines/resource';

/** The route that lists one line's messages. An unknown line is a 404, not an empty list. */
export function lineListRoute(resource: Resource, kind: 'voicemail' | 'fax', summary: string): Route {
  return route({
    method: 'GET',
    path: `/v2/phone_lines/{line_id}/${kind}/messages`,
    summary,
    access: 'member',
    permission: 'messages.view',
    query: exportableQuery(resource),
    response: pageOf(itemOf(resource)),
    async handle({ params, query, reader }) {
      const line = await get(reader, phoneLines, params.line_id);
      return listOrExport(reader, resource, query, { phone_line_id: line.id });
    },
  });
}
