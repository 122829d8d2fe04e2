import type { Transact } from '../../core/database/Database';
import { requireRefundable } from '../payments/payments';
import type { Payment, Refund } from '../payments/schemas';
import type { Gateway } from './Gateway';
import { reconcile } from './reconcile';

export async function refundOnline(
  transact: Transact,
  gateway: Gateway,
  payment: Payment & { payment_intent: string },
  refund: Refund,
): Promise<void> {
  const { id, payment_intent, amount_refunded } = payment;
  const { amount } = refund;
  requireRefundable(payment, refund);
  // A second try, after an answer that was lost, has the same key and refunds nothing more.
  await gateway.refund(payment_intent, amount, `refund-${id}-${amount_refunded}-${amount}`);
  const sessionId = await gateway.sessionOf(payment_intent);
  if (sessionId) await reconcile(transact, gateway, sessionId);
}
