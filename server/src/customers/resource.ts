import { sql } from 'kysely';
import type { Static } from 'typebox';
import { defineResource } from '../core/list/resource';
import { Customer } from './schemas';

// Always one row, so that as a left join the planner drops it from a query that reads none of its columns.
const billing = sql<Pick<Static<typeof Customer>, 'balance' | 'subscribed' | 'upcoming_balance'>>`(
  select coalesce(sum(monthly_amount) filter (where held.status = 'active'), 0) as balance,
         count(*) filter (where held.status = 'active') > 0 as subscribed,
         sum(monthly_amount) filter (where held.status in ('in_trial', 'future')) as upcoming_balance
    from current_subscriptions as held where held.customer_id = customers.id)`;

export const customers = defineResource({
  name: 'Customer',
  noun: 'customer',
  schema: Customer,
  source: (tx) =>
    tx
      .selectFrom('customers')
      .leftJoinLateral(billing.as('billing'), (join) => join.onTrue())
      .selectAll()
      .select((eb) =>
        eb
          .selectFrom('addresses')
          .select('addresses.id')
          .whereRef('addresses.customer_id', '=', 'customers.id')
          .where(sql<boolean>`is_default`)
          .as('default_address_id'),
      )
      .where('status', '<>', 'deleted'),
  searchable: true,
  summary: {
    of: 'customers',
    tallied: ['type', 'status'],
    fields: ['display_name', 'first_name', 'email', 'account_number', 'balance'],
    lapsing: ['balance'],
  },
  customerField: 'id',
  embeds: {
    users: { resource: 'User', many: 'customer_id' },
    addresses: { resource: 'Address', many: 'customer_id' },
    default_address: { resource: 'Address', one: 'default_address_id' },
    devices: { resource: 'Device', many: 'customer_id' },
    phone_numbers: { resource: 'PhoneNumber', many: 'customer_id' },
    phone_lines: { resource: 'PhoneLine', many: 'customer_id' },
  },
});
