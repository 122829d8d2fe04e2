import { sql } from 'kysely';
import { defineResource } from '../core/list/resource';
import { formerCustomerOf } from './aging';
import { isProven } from './proof/proof';
import { NumberAssignment, PhoneNumber } from './schemas';

export const phoneNumbers = defineResource({
  name: 'PhoneNumber',
  noun: 'phone number',
  schema: PhoneNumber,
  source: (tx) =>
    tx
      .selectFrom('phone_numbers_facts as numbers')
      .selectAll()
      .select([
        'number as phone_number',
        sql`line_label(phone_line_id)`.as('line_label'),
        sql`shown_destination(coalesce(stored_destination, case
          when extension_id is not null then jsonb_build_object('type', used_as, 'id', extension_id)
          when phone_line_id is not null then jsonb_build_object('type', 'line', 'id', phone_line_id) end))`.as(
          'destination',
        ),
        isProven.as('is_proven'),
        sql`case when cnam is null then 'none' when type <> 'local' then 'not_possible' else
          (select coalesce(cnam_listing::text, 'not_listed') from phone_numbers where id = numbers.id) end`.as(
          'cnam_status',
        ),
        sql`case when cnam is not null then (select cnam_error from phone_numbers where id = numbers.id) end`.as(
          'cnam_error',
        ),
        sql`case when is_in_stock and is_aging then ${formerCustomerOf(sql.ref('numbers.id'))} end`.as(
          'former_customer_id',
        ),
      ]),
  searchable: true,
  hidden: { field: 'status', value: 'deleted' },
  summary: {
    of: 'phone_numbers',
    tallied: ['type', 'status', 'usage', 'ported_in', 'lacks_e911', 'is_available'],
    fields: ['created_at', 'number', 'city', 'rate_center', 'area_code', 'customer_name', 'used_as'],
  },
  customerField: 'customer_id',
  embeds: {
    customer: { resource: 'Customer', one: 'customer_id' },
    phone_line: { resource: 'PhoneLine', one: 'phone_line_id' },
    e911address: { resource: 'Address', one: 'e911address_id' },
  },
});

export const numberAssignments = defineResource({
  name: 'NumberAssignment',
  noun: 'assignment',
  schema: NumberAssignment,
  source: (tx) =>
    tx
      .selectFrom('number_assignments as assignments')
      .innerJoin('customers', 'customers.id', 'assignments.customer_id')
      .selectAll('assignments')
      .select('customers.display_name as customer_name'),
  defaultSort: '-started_at',
});
