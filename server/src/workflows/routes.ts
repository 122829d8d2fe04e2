import { route } from '../core/http/route';
import { itemOf } from '../core/list/resource';
import { id, object } from '../core/schema';
import { addresses } from '../customers/addresses/resource';
import { AddressChanges } from '../customers/addresses/schemas';
import { changeAddress, moveEmergencyAddress } from './changeAddress';
import { removeAddress } from './removeAddress';

export const customerWorkflowRoutes = [
  route({
    method: 'PUT',
    path: '/v2/customers/{customer_id}/addresses/{address_id}',
    summary: 'Change an address, or make it the default',
    access: 'staff',
    permission: 'customers.edit',
    undoable: true,
    body: AddressChanges,
    response: itemOf(addresses),
    handle: ({ params, body, transact }) => transact((tx) => changeAddress(tx, params, body)),
  }),
  route({
    method: 'POST',
    path: '/v2/customers/{customer_id}/addresses/{address_id}/move_e911',
    summary: 'Register every number that has this emergency address at another. Answers with that one',
    access: 'staff',
    permission: 'numbers.edit',
    body: object({ e911address_id: id() }),
    response: itemOf(addresses),
    handle: ({ params, body, transact }) =>
      transact((tx) => moveEmergencyAddress(tx, params, body.e911address_id)),
  }),
  route({
    method: 'DELETE',
    path: '/v2/customers/{customer_id}/addresses/{address_id}',
    summary: "Delete an address that is no number's E-911 address",
    access: 'staff',
    permission: 'customers.edit',
    handle: ({ params, transact }) => transact((tx) => removeAddress(tx, params)),
  }),
];
