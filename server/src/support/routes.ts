import { route } from '../core/http/route';
import { itemOf } from '../core/list/resource';
import { listRoute } from '../core/list/routes';
import { addResource, deleteResource, supportResources, updateResource } from './resources';
import { NewSupportResource, SupportContact, SupportResourceChanges } from './schemas';

export const supportRoutes = [
  route({
    method: 'GET',
    path: '/v2/support/contact',
    summary: "Read the reseller's support contact",
    access: 'member',
    permission: 'service.view',
    response: SupportContact,
    handle: ({ transact }) =>
      transact((tx) =>
        tx.selectFrom('partners').select(['name', 'support_email as email']).executeTakeFirstOrThrow(),
      ),
  }),
  listRoute(supportResources, {
    path: '/v2/support/resources',
    summary: "List the reseller's videos and webinars",
    access: 'member',
    permission: 'service.view',
  }),
  route({
    method: 'POST',
    path: '/v2/support/resources',
    summary: 'Add a video or webinar',
    access: 'staff',
    permission: 'settings.edit',
    body: NewSupportResource,
    status: 201,
    response: itemOf(supportResources),
    handle: ({ body, transact }) => transact((tx) => addResource(tx, body)),
  }),
  route({
    method: 'PUT',
    path: '/v2/support/resources/{resource_id}',
    summary: 'Change a video or webinar',
    access: 'staff',
    permission: 'settings.edit',
    body: SupportResourceChanges,
    response: itemOf(supportResources),
    handle: ({ params, body, transact }) => transact((tx) => updateResource(tx, params.resource_id, body)),
  }),
  route({
    method: 'DELETE',
    path: '/v2/support/resources/{resource_id}',
    summary: 'Delete a video or webinar',
    access: 'staff',
    permission: 'settings.edit',
    handle: ({ params, transact }) => transact((tx) => deleteResource(tx, params.resource_id)),
  }),
];
