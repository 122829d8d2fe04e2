import { route } from '../../core/http/route';
import { CallerQuery, previewLine } from './preview';
import { CallPlan } from './schemas';

export const callPlanRoute = route({
  method: 'GET',
  path: '/v2/phone_lines/{line_id}/call_plan',
  summary:
    "Read what would happen to a call to a line now. A target's `line` is a phone number here, not a username",
  access: 'member',
  permission: 'service.view',
  query: CallerQuery,
  response: CallPlan,
  handle: ({ params, query, transact }) => transact((tx) => previewLine(tx, params.line_id, query.from)),
});
