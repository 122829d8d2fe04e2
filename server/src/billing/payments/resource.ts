import { sql } from 'kysely';
import { dateText } from '../../core/calendarDate';
import { defineResource } from '../../core/list/resource';
import { asNumber } from '../money';
import { Payment } from './schemas';

export const payments = defineResource({
  name: 'Payment',
  noun: 'payment',
  schema: Payment,
  source: (db) =>
    db
      .selectFrom('payments')
      .innerJoin('invoices', 'invoices.id', 'invoice_id')
      .select([
        'payments.id',
        'payments.created_at',
        'payments.updated_at',
        'payments.customer_id',
        'payments.currency',
      ])
      .select([
        'invoice_id',
        'number as invoice_number',
        'method',
        'reference',
        'payment_intent',
        'is_disputed',
      ])
      .select([
        asNumber('amount').as('amount'),
        asNumber('amount_refunded').as('amount_refunded'),
        dateText('received_on').as('received_on'),
        sql<string>`bill_to ->> 'name'`.as('customer_name'),
        sql<string>`search || ' ' || search_key(coalesce(reference, ''))`.as('search'),
      ]),
  searchable: true,
  customerField: 'customer_id',
});
