import { route } from '../core/http/route';
import { childListRoute } from '../core/list/childListRoute';
import { get } from '../core/list/read';
import { itemOf } from '../core/list/resource';
import { itemRoute, listRoute } from '../core/list/routes';
import { customers } from '../customers/resource';
import { createLine, lineStats } from './lines';
import { phoneLines } from './resource';
import { LineStats, NewLine } from './schemas';

export const lineRoutes = [
  listRoute(phoneLines, { path: '/v2/phone_lines', summary: 'List phone lines', access: 'member' }),
  route({
    method: 'GET',
    path: '/v2/phone_lines/stats',
    summary: 'Count phone lines by mode and state',
    access: 'staff',
    response: LineStats,
    handle: ({ transact }) => transact(lineStats),
  }),
  itemRoute(phoneLines, {
    path: '/v2/phone_lines/{line_id}',
    summary: 'Read a phone line',
    access: 'member',
  }),
  childListRoute(phoneLines, {
    path: '/v2/customers/{customer_id}/phone_lines',
    summary: "List a customer's phone lines",
    access: 'member',
    parent: customers,
  }),
  route({
    method: 'POST',
    path: '/v2/customers/{customer_id}/phone_lines',
    summary: 'Create a phone line. Its number and devices may come from inventory',
    access: 'staff',
    body: NewLine,
    status: 201,
    response: itemOf(phoneLines),
    handle: ({ params, body, transact }) =>
      transact(async (tx) => get(tx, phoneLines, await createLine(tx, params.customer_id, body))),
  }),
];
