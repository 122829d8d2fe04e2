import { restorableDays } from '@patchbay/shared-api/rules';
import { Type } from 'typebox';
import { deletions } from '../../core/deletions/deletions';
import { route } from '../../core/http/route';
import { get } from '../../core/list/read';
import { listRoute } from '../../core/list/routes';
import { object } from '../../core/schema';
import { customers } from '../../customers/resource';
import { linePath } from '../../lines/lock';
import { phoneLines } from '../../lines/resource';
import { deleteCustomer, restoreCustomer } from './customer';
import { deleteLineRestorably, restoreLine } from './line';

const notices = Type.Array(Type.String(), { description: 'What could not be restored, and why' });

export const deletionRoutes = [
  route({
    method: 'DELETE',
    path: '/v2/customers/{customer_id}',
    summary:
      'Delete a customer: disable their lines, disconnect their numbers, unassign their devices, remove their own phones and remove their users',
    access: 'staff',
    permission: 'customers.delete',
    undoable: true,
    handle: ({ params, transact }) => transact((tx) => deleteCustomer(tx, params.customer_id, new Date())),
  }),
  route({
    method: 'DELETE',
    path: linePath,
    summary:
      'Delete a phone line. Its ports are freed, its numbers stay with the customer, and its messages go to Trash',
    access: 'staff',
    permission: 'lines.edit',
    undoable: true,
    handle: ({ params, transact }) => transact((tx) => deleteLineRestorably(tx, params)),
  }),
  listRoute(deletions, {
    path: '/v2/deletions',
    summary: `List the customers and lines that were deleted in the last ${restorableDays} days`,
    access: 'staff',
    permission: 'service.view',
  }),
  route({
    method: 'POST',
    path: '/v2/customers/{deleted_customer_id}/restore',
    summary: 'Restore a deleted customer, with whatever of theirs is still free',
    access: 'staff',
    permission: 'customers.delete',
    response: object({ ...customers.schema.properties, notices }),
    handle: ({ params: { deleted_customer_id: id }, transact }) =>
      transact(async (tx) => ({
        notices: await restoreCustomer(tx, id, new Date()),
        ...(await get(tx, customers, id)),
      })),
  }),
  route({
    method: 'POST',
    path: '/v2/phone_lines/{deleted_line_id}/restore',
    summary: 'Restore a deleted line, with whatever of its own is still free',
    access: 'staff',
    permission: 'lines.edit',
    response: object({ ...phoneLines.schema.properties, notices }),
    handle: ({ params: { deleted_line_id: id }, transact }) =>
      transact(async (tx) => ({
        notices: await restoreLine(tx, id, new Date()),
        ...(await get(tx, phoneLines, id)),
      })),
  }),
];
