import { billingLimits } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import type { Static } from 'typebox';
import type { Tx } from '../../core/database/Database';
import { conflict, invalid } from '../../core/http/Problem';
import { get } from '../../core/list/read';
import { object, text } from '../../core/schema';
import { mailIssued } from '../documents/mail';
import { lockInvoice } from '../invoices/lockInvoice';
import { documentNumber, takeSequence } from '../invoices/numbering';
import { positiveCents, sumOf } from '../money';
import { settleAccounts } from '../payments/settleAccounts';
import { creditNotes, type CreditNote } from './resource';
import { reverseTaxes } from './reverseTaxes';

export const NewCreditNote = object({
  amount: positiveCents('Before tax, which is given back in proportion'),
  reason: text(billingLimits.line),
});

export async function creditInvoice(
  tx: Tx,
  invoiceId: string,
  { amount, reason }: Static<typeof NewCreditNote>,
  now: Date,
): Promise<CreditNote> {
  const invoice = await lockInvoice(tx, invoiceId);
  if (invoice.status === 'draft') throw conflict('Finalize the invoice first.');
  if (invoice.status === 'void') throw conflict('This invoice is void.');
  const { credited } = await tx
    .selectFrom('credit_notes')
    .select(sql<number>`coalesce(sum(subtotal), 0)::float8`.as('credited'))
    .where('invoice_id', '=', invoiceId)
    .executeTakeFirstOrThrow();
  const left = Math.max(0, invoice.subtotal - credited);
  if (amount > left)
    throw invalid({ amount: `At most ${(left / 100).toFixed(2)} before tax is left to credit.` });

  const taxes = reverseTaxes(invoice, credited, amount);
  const sequence = await takeSequence(tx, 'credit_note', 1);
  const { id } = await tx
    .insertInto('credit_notes')
    .values({
      customer_id: invoice.customer_id,
      invoice_id: invoiceId,
      sequence,
      number: documentNumber('CN-', sequence),
      currency: invoice.currency,
      reason: reason.trim(),
      taxes: JSON.stringify(taxes),
      subtotal: amount,
      tax: sumOf(taxes),
      created_at: now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await settleAccounts(tx, [invoice.customer_id]);
  await mailIssued(tx, 'credit_note', [id]);
  return get(tx, creditNotes, id);
}
