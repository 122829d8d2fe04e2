import { route } from '../../core/http/route';
import { itemOf } from '../../core/list/resource';
import { itemRoute, listRoute } from '../../core/list/routes';
import { createPlan } from './plans';
import { plans } from './resource';
import { NewPlan } from './schemas';

export const planRoutes = [
  listRoute(plans, { path: '/v2/plans', summary: 'List plans', access: 'staff' }),
  route({
    method: 'POST',
    path: '/v2/plans',
    summary: 'Create a plan',
    access: 'staff',
    body: NewPlan,
    status: 201,
    response: itemOf(plans),
    handle: ({ body, transact }) => transact((tx) => createPlan(tx, body)),
  }),
  itemRoute(plans, { path: '/v2/plans/{plan_id}', summary: 'Read a plan', access: 'staff' }),
];
