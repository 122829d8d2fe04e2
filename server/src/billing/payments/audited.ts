import { audited } from '../../audit/audited';
import { choice, day, money } from '../../audit/fields';

export const paymentRecords = [
  audited('payments', {
    kind: 'Payments',
    noun: 'a payment of invoice',
    partOf: { table: 'invoices', by: 'invoice_id' },
    link: ({ invoice_id }) => ({ page: 'invoice', id: invoice_id }),
    fields: {
      amount: money('Amount'),
      amount_refunded: money('Refunded'),
      method: choice('Method', {
        check: 'Check',
        transfer: 'Bank transfer',
        cash: 'Cash',
        card: 'Card',
        bank_debit: 'Bank debit',
        other: 'Other',
      }),
      reference: 'Reference',
      received_on: day('Received on'),
      is_test: null,
      invoice_id: null,
      currency: null,
      payment_intent: null,
      is_disputed: 'Disputed',
    },
  }),
];
