import { sql } from 'kysely';
import { defineResource } from '../core/list/resource';
import { formerCustomerOf, numberIsAging } from './aging';
import { isProven } from './proof/proof';
import { NumberAssignment, PhoneNumber } from './schemas';

/** Suspending a number stops only its incoming calls, so it can still call 911. */
const isInService = sql`numbers.status in ('enabled', 'disabled') and numbers.type <> 'external'`;

/** One that is being ported out is about to leave. */
const isInStock = sql`numbers.status = 'reseller_inventory' and port_order_id is null`;

/** True of a row of `phone_numbers`, and of the missing one of a line without a primary number. */
export const hasNoEmergencyAddress = sql`coalesce(e911_status in ('disabled', 'failed'), true)`;

export const phoneNumbers = defineResource({
  name: 'PhoneNumber',
  noun: 'phone number',
  schema: PhoneNumber,
  source: (tx) =>
    tx
      .selectFrom('phone_numbers as numbers')
      .leftJoin('customers', 'customers.id', 'numbers.customer_id')
      .leftJoin('extensions', 'extensions.id', 'numbers.extension_id')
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
        'order_error',
        'usage',
        'proof',
        'ported_in',
        'port_order_id',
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
        'numbers.customer_id',
        'numbers.phone_line_id',
        'extension_id',
        'extensions.display_name as extension_name',
        sql`coalesce(extensions.kind::text, usage::text)`.as('used_as'),
        'aging_until',
        'customers.display_name as customer_name',
        sql`line_label(numbers.phone_line_id)`.as('line_label'),
        isProven.as('is_proven'),
        numberIsAging.as('is_aging'),
        sql`${isInStock} and not ${numberIsAging}`.as('is_available'),
        sql`case when ${isInStock} and ${numberIsAging} then ${formerCustomerOf(sql.ref('numbers.id'))} end`.as(
          'former_customer_id',
        ),
        sql`${isInService} and ${hasNoEmergencyAddress}`.as('lacks_e911'),
        sql`concat_ws(' ', numbers.search, search_key(customers.display_name))`.as('search'),
      ]),
  searchable: true,
  hidden: { field: 'status', value: 'deleted' },
  summary: {
    of: 'phone_numbers',
    tallied: ['type', 'status', 'usage', 'ported_in', 'lacks_e911', 'is_available'],
    fields: ['number', 'city', 'rate_center', 'area_code', 'customer_name', 'used_as'],
    lapsing: ['is_available'],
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
