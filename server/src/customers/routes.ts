import { route } from '../core/http/route';
import { itemOf } from '../core/list/resource';
import { itemRoute, listRoute } from '../core/list/routes';
import { createCustomer, customerStats, updateCustomer } from './customers';
import { customers } from './resource';
import { CustomerChanges, CustomerStats, NewCustomer } from './schemas';

export const customerRoutes = [
  listRoute(customers, { path: '/v2/customers', summary: 'List customers', access: 'staff' }),
  route({
    method: 'POST',
    path: '/v2/customers',
    summary: 'Create a customer',
    access: 'staff',
    body: NewCustomer,
    status: 201,
    response: itemOf(customers),
    handle: ({ body, transact }) => transact((tx) => createCustomer(tx, body)),
  }),
  route({
    method: 'GET',
    path: '/v2/customers/stats',
    summary: 'Count customers by status and type',
    access: 'staff',
    response: CustomerStats,
    handle: ({ transact }) => transact((tx) => customerStats(tx, new Date())),
  }),
  itemRoute(customers, { path: '/v2/customers/{customer_id}', summary: 'Read a customer', access: 'member' }),
  route({
    method: 'PUT',
    path: '/v2/customers/{customer_id}',
    summary: 'Change a customer',
    access: 'staff',
    body: CustomerChanges,
    response: itemOf(customers),
    handle: ({ params, body, transact }) => transact((tx) => updateCustomer(tx, params.customer_id, body)),
  }),
];
