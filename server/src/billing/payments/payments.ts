import { sql } from 'kysely';
import { dayMs } from '../../catalogue/dates';
import type { Tx } from '../../core/database/Database';
import { conflict, invalid } from '../../core/http/Problem';
import { get } from '../../core/list/read';
import { lockInvoice } from '../invoices/lockInvoice';
import { lockAccounts } from '../lockAccounts';
import { payments } from './resource';
import type { NewPayment, Payment, Refund } from './schemas';
import { settleAccounts } from './settleAccounts';

const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

export async function recordPayment(
  tx: Tx,
  invoiceId: string,
  payment: NewPayment,
  now: Date,
): Promise<Payment> {
  const { status, customer_id, currency } = await lockInvoice(tx, invoiceId);
  if (status === 'draft') throw conflict('Finalize the invoice first.');
  if (status === 'void') throw conflict('This invoice is void.');
  const { received_on = dayOf(now.getTime()) } = payment;
  // It is already tomorrow somewhere.
  if (received_on > dayOf(now.getTime() + dayMs))
    throw invalid({ received_on: 'This cannot be after today.' });
  await refuseRepeat(tx, invoiceId, payment);
  const { id } = await tx
    .insertInto('payments')
    .values({ ...payment, received_on, customer_id, currency, invoice_id: invoiceId, created_at: now })
    .returning('id')
    .executeTakeFirstOrThrow();
  await settleAccounts(tx, [customer_id]);
  return get(tx, payments, id);
}

/** Two people may enter the same check. One that bounced can be presented again. */
async function refuseRepeat(
  tx: Tx,
  invoiceId: string,
  { amount, method, reference }: NewPayment,
): Promise<void> {
  if (!reference) return;
  const same = await tx
    .selectFrom('payments')
    .select('id')
    .where(
      sql<boolean>`(invoice_id, method, reference, amount, amount_refunded) = (${invoiceId}, ${method}, ${reference}, ${amount}, 0)`,
    )
    .executeTakeFirst();
  if (same)
    throw conflict('A payment with this reference and amount is on this invoice already.', 'reference');
}

export function requireRefundable(
  payment: Payment,
  { amount, amount_refunded = payment.amount_refunded }: Refund,
): void {
  if (amount_refunded !== payment.amount_refunded)
    throw conflict(
      'Some of this payment has been taken back since you looked. Check it before you take back more.',
    );
  const left = payment.amount - payment.amount_refunded;
  if (amount > left) throw invalid({ amount: `At most ${(left / 100).toFixed(2)} is left to refund.` });
}

/** Also for a check that bounced, and for a payment that was entered by mistake. */
export async function refundPayment(tx: Tx, id: string, refund: Refund): Promise<Payment> {
  await lockAccounts(tx, [(await get(tx, payments, id)).customer_id]);
  const payment = await get(tx, payments, id);
  requireRefundable(payment, refund);
  await tx
    .updateTable('payments')
    .set({ amount_refunded: payment.amount_refunded + refund.amount })
    .where('id', '=', id)
    .execute();
  await settleAccounts(tx, [payment.customer_id]);
  return get(tx, payments, id);
}
