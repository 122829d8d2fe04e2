import { sql } from 'kysely';
import { defineResource } from '../core/list/resource';
import { numberIsAging } from './aging';
import { PhoneNumber } from './schemas';

export const phoneNumbers = defineResource({
  name: 'PhoneNumber',
  noun: 'phone number',
  schema: PhoneNumber,
  source: (tx) =>
    tx
      .selectFrom('phone_numbers as numbers')
      .leftJoin('customers', 'customers.id', 'numbers.customer_id')
      .select([
        'numbers.id',
        'numbers.created_at',
        'numbers.updated_at',
        'numbers.type',
        'numbers.status',
        'number',
        'number as phone_number',
        'number_display',
        'number_national',
        'usage',
        'ported_in',
        'friendly_name',
        'cnam',
        'country',
        'state',
        'city',
        'rate_center',
        'lata',
        'area_code',
        'e911enabled',
        'e911address_id',
        'e911_status',
        'e911_error',
        'customer_id',
        'phone_line_id',
        'aging_until',
        'customers.display_name as customer_name',
        numberIsAging.as('is_aging'),
        sql`concat_ws(' ', numbers.search, search_key(customers.display_name))`.as('search'),
      ]),
  searchable: true,
  hidden: { field: 'status', value: 'deleted' },
  embeds: {
    customer: { resource: 'Customer', one: 'customer_id' },
    phone_line: { resource: 'PhoneLine', one: 'phone_line_id' },
  },
});
