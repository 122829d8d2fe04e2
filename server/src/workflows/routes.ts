import { route } from '../core/http/route';
import { itemOf } from '../core/list/resource';
import { addresses } from '../customers/addresses/resource';
import { AddressChanges } from '../customers/addresses/schemas';
import { changeAddress } from './changeAddress';
import { deleteCustomer } from './deleteCustomer';
import { removeAddress } from './removeAddress';

export const customerWorkflowRoutes = [
  route({
    method: 'DELETE',
    path: '/v2/customers/{customer_id}',
    summary:
      'Delete a customer: disable their lines, disconnect their numbers, unassign their devices and remove their users',
    access: 'staff',
    handle: ({ params, transact }) => transact((tx) => deleteCustomer(tx, params.customer_id, new Date())),
  }),
  route({
    method: 'PUT',
    path: '/v2/customers/{customer_id}/addresses/{address_id}',
    summary: 'Change an address, or make it the default',
    access: 'staff',
    body: AddressChanges,
    response: itemOf(addresses),
    handle: ({ params, body, transact }) => transact((tx) => changeAddress(tx, params, body)),
  }),
  route({
    method: 'DELETE',
    path: '/v2/customers/{customer_id}/addresses/{address_id}',
    summary: "Delete an address that is no number's E-911 address",
    access: 'staff',
    handle: ({ params, transact }) => transact((tx) => removeAddress(tx, params)),
  }),
];
