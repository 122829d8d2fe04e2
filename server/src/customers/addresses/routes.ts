import { route } from '../../core/http/route';
import { childListRoute } from '../../core/list/childListRoute';
import { itemOf } from '../../core/list/resource';
import { customers } from '../resource';
import { createAddress, getAddress } from './addresses';
import { addresses } from './resource';
import { NewAddress } from './schemas';

/** Changing or deleting an address also concerns the numbers and devices at it, so those routes are workflows. */
export const addressRoutes = [
  childListRoute(addresses, {
    path: '/v2/customers/{customer_id}/addresses',
    summary: "List a customer's addresses",
    access: 'member',
    permission: 'service.view',
    parent: customers,
  }),
  route({
    method: 'POST',
    path: '/v2/customers/{customer_id}/addresses',
    summary: 'Add an address. The first becomes the default',
    access: 'staff',
    permission: 'customers.edit',
    undoable: true,
    body: NewAddress,
    status: 201,
    response: itemOf(addresses),
    handle: ({ params, body, transact }) => transact((tx) => createAddress(tx, params.customer_id, body)),
  }),
  route({
    method: 'GET',
    path: '/v2/customers/{customer_id}/addresses/{address_id}',
    summary: 'Read an address',
    access: 'member',
    permission: 'service.view',
    response: itemOf(addresses),
    handle: ({ params, transact }) => transact((tx) => getAddress(tx, params)),
  }),
];
