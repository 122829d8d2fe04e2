import { sql } from 'kysely';
import { databaseNow } from '../../catalogue/dates';
import type { Transact, Tx } from '../../core/database/Database';
import { conflict } from '../../core/http/Problem';
import { lockAccounts } from '../lockAccounts';
import { asNumber } from '../money';
import { settleAccounts } from '../payments/settleAccounts';
import type { Gateway, Reading } from './Gateway';

export interface Checkout {
  session_id: string;
  invoice_id: string;
  url: string;
  amount: number;
  status: string;
}

/** Those that may yet bring money, oldest first. */
export function unsettledCheckouts(tx: Tx, invoiceId?: string): Promise<Checkout[]> {
  const query = tx
    .selectFrom('checkouts')
    .select(['session_id', 'invoice_id', 'url', 'status', asNumber('amount').as('amount')])
    .where('status', 'in', ['open', 'pending'])
    .orderBy('created_at');
  return (invoiceId ? query.where('invoice_id', '=', invoiceId) : query).execute();
}

/**
 * Makes our books say of a session what Stripe says now. An event is only a reason to look, so neither the order of
 * events nor their number matters. A session that Patchbay did not open for this reseller is ignored.
 */
export async function reconcile(transact: Transact, gateway: Gateway, sessionId: string): Promise<void> {
  const checkout = await transact((tx) =>
    tx
      .updateTable('checkouts')
      .set({ readings_begun: sql`readings_begun + 1` })
      .where('session_id', '=', sessionId)
      .returning(['customer_id', 'invoice_id', 'currency', 'readings_begun', asNumber('amount').as('amount')])
      .executeTakeFirst(),
  );
  if (!checkout) return;
  const { readings_begun: turn, ...order } = checkout;
  const reading = await gateway.read(sessionId);
  if (reading.payment && (reading.amount !== order.amount || reading.currency !== order.currency))
    throw conflict(`The amount that Stripe took in ${sessionId} is not the one that was asked for.`);
  await transact(async (tx) => {
    await lockAccounts(tx, [order.customer_id]);
    const isLatest = await tx
      .updateTable('checkouts')
      .set({ status: reading.status, reading_applied: turn })
      .where('session_id', '=', sessionId)
      .where('reading_applied', '<', turn)
      .returning('session_id')
      .executeTakeFirst();
    if (isLatest && reading.payment) await book(tx, order, reading.payment);
  });
}

/** Whatever has become of the invoice: on one that is void or paid, the money is the customer's credit. */
async function book(
  tx: Tx,
  order: { customer_id: string; invoice_id: string; currency: string; amount: number },
  { intent, method, takenBack, isDisputed }: NonNullable<Reading['payment']>,
): Promise<void> {
  const changing = { amount_refunded: Math.min(takenBack, order.amount), is_disputed: isDisputed };
  const is_test = sql<boolean>`exists (select from stripe_accounts where not is_live)`;
  const received_on = (await databaseNow(tx)).toISOString().slice(0, 10);
  await tx
    .insertInto('payments')
    .values({
      ...order,
      ...changing,
      method,
      received_on,
      payment_intent: intent,
      reference: intent,
      is_test,
    })
    .onConflict((clash) => clash.constraint('one_payment_per_intent').doUpdateSet(changing))
    .execute();
  await settleAccounts(tx, [order.customer_id]);
}

/** Stops a session from being paid, and books it if that comes too late. */
export async function closeCheckout(transact: Transact, gateway: Gateway, sessionId: string): Promise<void> {
  await gateway.expire(sessionId);
  await reconcile(transact, gateway, sessionId);
}
