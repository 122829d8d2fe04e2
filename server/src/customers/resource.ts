import { sql } from 'kysely';
import { defineResource } from '../core/list/resource';
import { Customer } from './schemas';

export const customers = defineResource({
  name: 'Customer',
  noun: 'customer',
  schema: Customer,
  source: (tx) =>
    tx
      .selectFrom('customers_facts as customers')
      .selectAll()
      .select(sql<number>`(select amount from owed_by(customers.id, customers.currency))`.as('amount_owed'))
      .select((eb) =>
        eb
          .selectFrom('addresses')
          .select('addresses.id')
          .whereRef('addresses.customer_id', '=', 'customers.id')
          .where(sql<boolean>`is_default`)
          .as('default_address_id'),
      ),
  guarded: { balance: 'billing.view', upcoming_balance: 'billing.view', amount_owed: 'billing.view' },
  searchable: true,
  summary: {
    of: 'customers',
    tallied: ['type', 'status'],
    fields: ['created_at', 'display_name', 'first_name', 'email', 'account_number', 'balance'],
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
