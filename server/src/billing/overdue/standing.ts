import { sql } from 'kysely';
import { Type, type Static } from 'typebox';
import type { Tx } from '../../core/database/Database';
import { get } from '../../core/list/read';
import { id, nullable, object, oneOf, timestamp } from '../../core/schema';
import { customers } from '../../customers/resource';
import { inCents } from '../money';
import { providers } from '../stripe/Gateways';

export const Standing = object({
  currency: Type.String(),
  amount_owed: inCents('Negative when the customer is in credit'),
  amount_overdue: inCents(),
  pending_invoice_ids: Type.Array(id(), { description: 'Those for which a bank debit is on its way' }),
  online_payments: oneOf(providers),
  suspension: nullable(
    object({
      is_in_force: Type.Boolean({ description: 'False while it is only announced' }),
      starts_at: timestamp(),
      invoice_id: id(),
      invoice_number: Type.String(),
    }),
  ),
});

export async function readStanding(
  tx: Tx,
  customerId: string,
): Promise<Omit<Static<typeof Standing>, 'online_payments'>> {
  const { currency } = await get(tx, customers, customerId);
  const sums = await tx
    .selectNoFrom([
      sql<number>`amount_owed(${customerId}, ${currency})`.as('amount_owed'),
      sql<number>`(select coalesce(sum(amount_due), 0)::float8 from invoices
                    where customer_id = ${customerId} and currency = ${currency} and amount_due > 0
                      and status <> 'draft' and due_at < now())`.as('amount_overdue'),
      sql<string[]>`array(select invoice_id::text from checkouts
                           where customer_id = ${customerId} and status = 'pending')`.as(
        'pending_invoice_ids',
      ),
    ])
    .executeTakeFirstOrThrow();
  const found = await tx
    .selectFrom('suspensions')
    .innerJoin('invoices', 'invoices.id', 'invoice_id')
    .select(['invoice_id', 'starts_at', sql<string>`number`.as('invoice_number')])
    .select(sql<boolean>`suspensions.status = 'suspended'`.as('is_in_force'))
    .where('suspensions.customer_id', '=', customerId)
    .where('ended_at', 'is', null)
    .executeTakeFirst();
  return {
    ...sums,
    currency,
    suspension: found ? { ...found, starts_at: found.starts_at.toISOString() } : null,
  };
}
