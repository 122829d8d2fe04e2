import { sql } from 'kysely';
import { defineResource } from '../core/list/resource';
import { Customer } from './schemas';

export const customers = defineResource({
  name: 'Customer',
  noun: 'customer',
  schema: Customer,
  source: (tx) =>
    tx
      .selectFrom('customers')
      .selectAll()
      .select((eb) =>
        eb
          .selectFrom('current_subscriptions as held')
          .select(sql<number>`coalesce(sum(monthly_amount), 0)`.as('sum'))
          .whereRef('held.customer_id', '=', 'customers.id')
          .where('held.status', '=', 'active')
          .as('balance'),
      )
      .select((eb) =>
        eb
          .exists(
            eb
              .selectFrom('current_subscriptions as held')
              .select('held.id')
              .whereRef('held.customer_id', '=', 'customers.id')
              .where('held.status', '=', 'active'),
          )
          .as('subscribed'),
      )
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
  embeds: {
    users: { resource: 'User', many: 'customer_id' },
    addresses: { resource: 'Address', many: 'customer_id' },
    default_address: { resource: 'Address', one: 'default_address_id' },
    devices: { resource: 'Device', many: 'customer_id' },
    phone_numbers: { resource: 'PhoneNumber', many: 'customer_id' },
    phone_lines: { resource: 'PhoneLine', many: 'customer_id' },
  },
});
