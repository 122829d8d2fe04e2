import { route } from '../core/http/route';
import { itemOf } from '../core/list/resource';
import { itemRoute, listRoute } from '../core/list/routes';
import { createContact, deleteContact, updateContact } from './contacts';
import { contacts } from './resource';
import { ContactChanges, NewContact } from './schemas';

export const contactRoutes = [
  listRoute(contacts, {
    path: '/v2/contacts',
    summary: 'List address book entries',
    access: 'member',
    permission: 'service.view',
  }),
  route({
    method: 'POST',
    path: '/v2/contacts',
    summary: 'Add a contact',
    access: 'member',
    permission: 'lines.edit',
    undoable: true,
    body: NewContact,
    status: 201,
    response: itemOf(contacts),
    handle: ({ body, actor, transact }) =>
      transact((tx) => createContact(tx, { customer_id: actor.customerId ?? undefined, ...body })),
  }),
  itemRoute(contacts, {
    path: '/v2/contacts/{contact_id}',
    summary: 'Read a contact',
    access: 'member',
    permission: 'service.view',
  }),
  route({
    method: 'PUT',
    path: '/v2/contacts/{contact_id}',
    summary: 'Change a contact',
    access: 'member',
    permission: 'lines.edit',
    undoable: true,
    body: ContactChanges,
    response: itemOf(contacts),
    handle: ({ params, body, transact }) => transact((tx) => updateContact(tx, params.contact_id, body)),
  }),
  route({
    method: 'DELETE',
    path: '/v2/contacts/{contact_id}',
    summary: 'Delete a contact',
    access: 'member',
    permission: 'lines.edit',
    undoable: true,
    handle: ({ params, transact }) => transact((tx) => deleteContact(tx, params.contact_id)),
  }),
];
