import { viewingMinutes } from '@patchbay/shared-api/rules';
import { Type } from 'typebox';
import { route, type Route } from '../../core/http/route';
import { object, timestamp } from '../../core/schema';
import type { Sessions } from '../Sessions';

export function viewAsRoute(sessions: Sessions): Route {
  return route({
    method: 'POST',
    path: '/v2/customers/{customer_id}/view_as',
    summary: `Get a token that reads a customer's own area, and changes nothing, for ${viewingMinutes} minutes`,
    access: 'staff',
    permission: 'customers.view_as',
    peopleOnly: true,
    response: object({ access_token: Type.String(), expires_at: timestamp() }),
    handle: ({ params, actor }) => sessions.openView(actor, params.customer_id),
  });
}
