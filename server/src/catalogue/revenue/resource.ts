import { Type } from 'typebox';
import { defineResource } from '../../core/list/resource';
import { id, object, timestamp } from '../../core/schema';

/** Customers with a line in service, and no subscription that is running or about to. */
export const unbilledCustomers = defineResource({
  name: 'UnbilledCustomer',
  noun: 'customer',
  schema: object({
    id: id(),
    created_at: timestamp(),
    display_name: Type.String(),
    account_number: Type.String(),
    lines_in_service: Type.Integer(),
  }),
  source: (tx) => tx.selectFrom('customers_facts').selectAll().where('is_unbilled', '=', true),
  searchable: true,
  summary: {
    of: 'customers',
    tallied: [],
    fields: ['created_at', 'display_name', 'account_number', 'lines_in_service'],

    only: { is_unbilled: true },
  },
});
