import { route } from '../../core/http/route';
import { childListRoute } from '../../core/list/childListRoute';
import { itemOf } from '../../core/list/resource';
import { partial } from '../../core/schema';
import { customers } from '../resource';
import { addNote, changeNote, deleteNote } from './notes';
import { customerNotes, NoteText } from './resource';

export const noteRoutes = [
  childListRoute(customerNotes, {
    path: '/v2/customers/{customer_id}/notes',
    summary: "List staff's notes on a customer",
    access: 'staff',
    permission: 'service.view',
    parent: customers,
  }),
  route({
    method: 'POST',
    path: '/v2/customers/{customer_id}/notes',
    summary: 'Add a note, which only staff can read',
    access: 'staff',
    permission: 'notes.edit',
    undoable: true,
    body: NoteText,
    status: 201,
    response: itemOf(customerNotes),
    handle: ({ params, body, transact }) => transact((tx) => addNote(tx, params.customer_id, body.body)),
  }),
  route({
    method: 'PUT',
    path: '/v2/customers/{customer_id}/notes/{note_id}',
    summary: 'Change a note',
    access: 'staff',
    permission: 'notes.edit',
    undoable: true,
    body: partial(NoteText.properties),
    response: itemOf(customerNotes),
    handle: ({ params, body, transact }) => transact((tx) => changeNote(tx, params, body.body)),
  }),
  route({
    method: 'DELETE',
    path: '/v2/customers/{customer_id}/notes/{note_id}',
    summary: 'Delete a note',
    access: 'staff',
    permission: 'notes.edit',
    undoable: true,
    handle: ({ params, transact }) => transact((tx) => deleteNote(tx, params)),
  }),
];
