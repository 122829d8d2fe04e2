import { sql } from 'kysely';
import { Type } from 'typebox';
import { defineResource } from '../../core/list/resource';
import { id, object, timestamp } from '../../core/schema';

const linesInService = sql`from phone_lines where customer_id = customers.id and phone_lines.status = 'enabled'`;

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
  source: (tx) =>
    tx
      .selectFrom('customers')
      .select(['id', 'created_at', 'display_name', 'account_number', 'search'])
      .select(sql<number>`(select count(*)::int ${linesInService})`.as('lines_in_service'))
      .where('status', '<>', 'deleted')
      .where(sql<boolean>`exists (select ${linesInService})`)
      .where(
        sql<boolean>`not exists (
          select from current_subscriptions as held where customer_id = customers.id and held.status <> 'cancelled')`,
      ),
  searchable: true,
  summary: {
    of: 'customers',
    tallied: ['is_unbilled'],
    fields: ['display_name', 'account_number', 'lines_in_service'],
    lapsing: ['is_unbilled'],
    only: 'is_unbilled',
  },
});
