import { sql } from 'kysely';
import { defineResource } from '../../core/list/resource';
import { Address } from './schemas';

export const addresses = defineResource({
  name: 'Address',
  noun: 'address',
  schema: Address,
  source: (tx) =>
    tx
      .selectFrom('addresses')
      .selectAll()
      .select('is_default as default')
      .select(
        sql<number>`(
        select count(*)::int from phone_numbers as numbers
         where (numbers.partner_id, numbers.customer_id, e911address_id) = (addresses.partner_id, addresses.customer_id, addresses.id))`.as(
          'e911_numbers',
        ),
      ),
  hidden: { field: 'status', value: 'deleted' },
});
