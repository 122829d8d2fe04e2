import { route } from '../core/http/route';
import { itemOf } from '../core/list/resource';
import { itemRoute, listRoute } from '../core/list/routes';
import { customerStats, enrolCustomer, lockCustomer, updateCustomer } from './customers';
import { resendWelcome } from './portalAccess';
import { customers } from './resource';
import { CustomerChanges, CustomerStats, NewCustomer } from './schemas';

export const customerRoutes = [
  listRoute(customers, {
    path: '/v2/customers',
    summary: 'List customers',
    access: 'staff',
    permission: 'service.view',
  }),
  route({
    method: 'POST',
    path: '/v2/customers',
    summary: 'Create a customer. With portal access, they are mailed a link to choose a password',
    access: 'staff',
    permission: 'customers.edit',
    undoable: { needs: 'customers.delete' },
    body: NewCustomer,
    status: 201,
    response: itemOf(customers),
    handle: ({ body, transact }) => transact((tx) => enrolCustomer(tx, body)),
  }),
  route({
    method: 'GET',
    path: '/v2/customers/stats',
    summary: 'Count customers by status and type',
    access: 'staff',
    permission: 'service.view',
    response: CustomerStats,
    handle: ({ reader }) => customerStats(reader, new Date()),
  }),
  itemRoute(customers, {
    path: '/v2/customers/{customer_id}',
    summary: 'Read a customer',
    access: 'member',
    permission: 'service.view',
  }),
  route({
    method: 'PUT',
    path: '/v2/customers/{customer_id}',
    summary: 'Change a customer. Only an owner may change their `email`',
    access: 'staff',
    permission: 'customers.edit',
    undoable: { except: ['email', 'portal_access'] },
    body: CustomerChanges,
    response: itemOf(customers),
    handle: ({ params, body, transact }) => transact((tx) => updateCustomer(tx, params.customer_id, body)),
  }),
  route({
    method: 'POST',
    path: '/v2/customers/{customer_id}/welcome_email',
    summary: 'Mail a customer who has portal access a fresh link to choose a password',
    access: 'staff',
    permission: 'customers.edit',
    handle: ({ params, transact }) =>
      transact(async (tx) => resendWelcome(tx, await lockCustomer(tx, params.customer_id))),
  }),
];
