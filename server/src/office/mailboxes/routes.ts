import { route, type Route } from '../../core/http/route';
import { childListRoute } from '../../core/list/childListRoute';
import { get } from '../../core/list/read';
import { itemOf } from '../../core/list/resource';
import type { Pins } from '../../core/Pins';
import { customers } from '../../customers/resource';
import {
  addMailbox,
  changeMailbox,
  deleteMailbox,
  MailboxChanges,
  NewMailbox,
  sharedMailboxes,
} from './mailboxes';

const path = '/v2/customers/{customer_id}/shared_mailboxes';

export function mailboxRoutes(pins: Pins): Route[] {
  return [
    childListRoute(sharedMailboxes, {
      path,
      summary: "List a customer's shared mailboxes",
      access: 'office',
      permission: 'office.view',
      parent: customers,
    }),
    route({
      method: 'POST',
      path,
      summary: 'Add a shared mailbox. It is a line without a phone, and has the id of that line',
      access: 'staff',
      permission: 'lines.edit',
      body: NewMailbox,
      status: 201,
      response: itemOf(sharedMailboxes),
      handle: ({ params, body, transact }) =>
        transact(async (tx) =>
          get(tx, sharedMailboxes, await addMailbox(tx, pins, params.customer_id, body)),
        ),
    }),
    route({
      method: 'PUT',
      path: `${path}/{mailbox_id}`,
      summary: 'Change a shared mailbox',
      access: 'staff',
      permission: 'lines.edit',
      undoable: true,
      body: MailboxChanges,
      response: itemOf(sharedMailboxes),
      handle: ({ params: { customer_id, mailbox_id: id }, body, transact }) =>
        transact(async (tx) => {
          await changeMailbox(tx, { customer_id, id }, body);
          return get(tx, sharedMailboxes, id);
        }),
    }),
    route({
      method: 'DELETE',
      path: `${path}/{mailbox_id}`,
      summary: 'Delete a shared mailbox with its line and extension. Its messages go to Trash',
      access: 'staff',
      permission: 'lines.edit',
      handle: ({ params: { customer_id, mailbox_id: id }, transact }) =>
        transact((tx) => deleteMailbox(tx, { customer_id, id })),
    }),
  ];
}
