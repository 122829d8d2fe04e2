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
      // Nothing can be subscribed to, so nobody is charged.
      .select(sql<number>`0`.as('balance'))
      .where('status', '<>', 'deleted'),
  searchable: true,
  embeds: {
    users: { resource: 'User', many: 'customer_id' },
  },
});
