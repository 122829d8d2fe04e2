import { route } from '../core/http/route';
import { childListRoute } from '../core/list/childListRoute';
import { itemOf } from '../core/list/resource';
import { itemRoute, listRoute } from '../core/list/routes';
import { customers } from '../customers/resource';
import { deleteEntry } from './dialPlan';
import { ringGroups } from './resource';
import { createRingGroup, updateRingGroup } from './ringGroups';
import { NewRingGroup, RingGroupChanges } from './schemas';

export const ringGroupRoutes = [
  listRoute(ringGroups, {
    path: '/v2/ring_groups',
    summary: 'List ring groups',
    access: 'office',
    permission: 'office.view',
  }),
  itemRoute(ringGroups, {
    path: '/v2/ring_groups/{ring_group_id}',
    summary: 'Read a ring group',
    access: 'office',
    permission: 'office.view',
  }),
  childListRoute(ringGroups, {
    path: '/v2/customers/{customer_id}/ring_groups',
    summary: "List a customer's ring groups",
    access: 'office',
    permission: 'office.view',
    parent: customers,
  }),
  route({
    method: 'POST',
    path: '/v2/customers/{customer_id}/ring_groups',
    summary: 'Add a ring group',
    access: 'office',
    permission: 'office.groups',
    undoable: true,
    body: NewRingGroup,
    status: 201,
    response: itemOf(ringGroups),
    handle: ({ params, body, transact }) => transact((tx) => createRingGroup(tx, params.customer_id, body)),
  }),
  route({
    method: 'PUT',
    path: '/v2/customers/{customer_id}/ring_groups/{ring_group_id}',
    summary: 'Change a ring group',
    access: 'office',
    permission: 'office.groups',
    undoable: true,
    body: RingGroupChanges,
    response: itemOf(ringGroups),
    handle: ({ params: { customer_id, ring_group_id: id }, body, transact }) =>
      transact((tx) => updateRingGroup(tx, { customer_id, id }, body)),
  }),
  route({
    method: 'DELETE',
    path: '/v2/customers/{customer_id}/ring_groups/{ring_group_id}',
    summary: "Delete a ring group. Its numbers stay the customer's",
    access: 'office',
    permission: 'office.groups',
    undoable: true,
    handle: ({ params: { customer_id, ring_group_id: id }, transact }) =>
      transact((tx) => deleteEntry(tx, { customer_id, id }, 'ring_group')),
  }),
];
