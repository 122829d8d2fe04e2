import { sql } from 'kysely';
import { changePolicy } from '../billing/overdue/policy';
import { settleAccounts } from '../billing/payments/settleAccounts';
import type { Tx } from '../core/database/Database';
import { accounts } from './accounts';

/** The demo's own customer is left an invoice to pay, some have paid by card, and one check has bounced. */
export async function seedPayments(tx: Tx): Promise<void> {
  const { rows } = await sql<{ customer_id: string }>`
    with unpaid as (
      delete from payments
       where invoice_id = (select invoices.id from invoices join users using (customer_id)
                            where users.email = ${accounts.endUser.email} and invoices.status <> 'draft' and total > 0
                            order by sequence desc limit 1)
      returning customer_id)
    select customer_id from unpaid`.execute(tx);
  const bounced = await sql<{ customer_id: string }>`
    update payments set amount_refunded = amount
     where id = (select id from payments where method = 'check' order by created_at, reference limit 1)
    returning customer_id`.execute(tx);
  await sql`update payments set method = 'card' where method = 'transfer' and extract(day from received_on) < 6`.execute(
    tx,
  );
  await settleAccounts(
    tx,
    [...rows, ...bounced.rows].map(({ customer_id }) => customer_id),
  );
  await changePolicy(tx, { reminder_days: [3, 10, 20] });
}
