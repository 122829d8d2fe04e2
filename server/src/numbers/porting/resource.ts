import { sql } from 'kysely';
import { dateText } from '../../core/calendarDate';
import { defineResource } from '../../core/list/resource';
import { PortOrder } from './schemas';

export const portOrders = defineResource({
  name: 'PortOrder',
  noun: 'port order',
  schema: PortOrder,
  source: (tx) =>
    tx
      .selectFrom('port_orders as orders')
      .leftJoin('customers', 'customers.id', 'orders.customer_id')
      .select(['orders.id', 'orders.created_at', 'orders.updated_at', 'orders.status', 'closed_at'])
      .select(['direction', 'numbers', 'carrier', 'orders.account_number', 'service_address'])
      .select(['filing_status', 'filing_error', 'filing_details', 'carrier_reference'])
      .select([
        'customer_id',
        'rejection_reason',
        'customers.display_name as customer_name',
        dateText('requested_date').as('requested_date'),
        dateText('confirmed_date').as('confirmed_date'),
        sql`closed_at is null`.as('is_open'),
        sql`account_pin is not null`.as('has_pin'),
        sql`authorization_file_id is not null`.as('has_authorization'),
        sql`bill_file_id is not null`.as('has_bill'),
        sql`concat_ws(' ', array_to_string(numbers, ' '), search_key(carrier), search_key(customers.display_name))`.as(
          'search',
        ),
      ]),
  searchable: true,
});
