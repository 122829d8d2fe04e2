import { route } from '../../core/http/route';
import { itemOf } from '../../core/list/resource';
import { itemRoute, listRoute } from '../../core/list/routes';
import { createPlan, updatePlan } from './plans';
import { plans } from './resource';
import { NewPlan, PlanChanges } from './schemas';

export const planRoutes = [
  listRoute(plans, { path: '/v2/plans', summary: 'List plans', access: 'staff', permission: 'billing.view' }),
  route({
    method: 'POST',
    path: '/v2/plans',
    summary: 'Create a plan',
    access: 'staff',
    permission: 'billing.edit',
    body: NewPlan,
    status: 201,
    response: itemOf(plans),
    handle: ({ body, transact }) => transact((tx) => createPlan(tx, body)),
  }),
  itemRoute(plans, {
    path: '/v2/plans/{plan_id}',
    summary: 'Read a plan',
    access: 'staff',
    permission: 'billing.view',
  }),
  route({
    method: 'PUT',
    path: '/v2/plans/{plan_id}',
    summary: 'Change, archive or restore a plan',
    access: 'staff',
    permission: 'billing.edit',
    undoable: true,
    body: PlanChanges,
    response: itemOf(plans),
    handle: ({ params, body, transact }) => transact((tx) => updatePlan(tx, params.plan_id, body)),
  }),
];
