import { sql } from 'kysely';
import { defineResource } from '../../core/list/resource';
import { asNumber } from '../money';
import { Invoice } from './schemas';

const amounts = ['subtotal', 'tax', 'total', 'amount_credited', 'amount_paid', 'amount_due'] as const;

export const invoices = defineResource({
  name: 'Invoice',
  noun: 'invoice',
  schema: Invoice,
  source: (db) =>
    db
      .selectFrom('invoices')
      .select([
        'id',
        'created_at',
        'updated_at',
        'customer_id',
        'number',
        'sequence',
        'status',
        'currency',
        'search',
      ])
      .select([
        'bill_to',
        'seller',
        'lines',
        'taxes',
        'is_tax_known',
        'warnings',
        'issued_at',
        'due_at',
        'voided_at',
      ])
      .select(amounts.map((column) => asNumber(column).as(column)))
      .select([
        sql<string>`bill_to ->> 'name'`.as('customer_name'),
        sql<number>`cardinality(warnings)`.as('warning_count'),
        sql<boolean>`status = 'open' and due_at < now()`.as('is_overdue'),
      ]),
  searchable: true,
  defaultSort: '-warning_count,-created_at',
  customerField: 'customer_id',
  embeds: {
    payments: { resource: 'Payment', many: 'invoice_id' },
    credit_notes: { resource: 'CreditNote', many: 'invoice_id' },
  },
});
