import { Type } from 'typebox';
import { defineResource } from '../../core/list/resource';
import { listRoute } from '../../core/list/routes';
import { id, nullable, object, timestamp } from '../../core/schema';

const underbilledCustomers = defineResource({
  name: 'UnderbilledCustomer',
  noun: 'customer',
  schema: object({
    id: id(),
    created_at: timestamp(),
    display_name: Type.String(),
    account_number: Type.String(),
    seats: Type.Integer({ description: 'Enabled lines, other than shared mailboxes' }),
    seats_paid: nullable(Type.Integer({ description: 'Null without a per-unit plan' })),
    numbers: nullable(Type.Integer({ description: 'Of the types that the customer has an add-on for' })),
    numbers_paid: nullable(Type.Integer()),
  }),
  source: (db) => db.selectFrom('service_gaps').selectAll().where('is_underbilled', '=', true),
  searchable: true,
  defaultSort: 'display_name',
});

export const serviceRoutes = [
  listRoute(underbilledCustomers, {
    path: '/v2/underbilled_customers',
    summary: 'List the customers who have more seats or numbers in service than they pay for',
    access: 'staff',
    permission: 'billing.view',
  }),
];
