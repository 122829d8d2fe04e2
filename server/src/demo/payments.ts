import { sql } from 'kysely';
import { fillDrafts } from '../billing/invoices/drafts';
import { issue } from '../billing/invoices/finalize';
import { changePolicy } from '../billing/overdue/policy';
import { settleAccounts } from '../billing/payments/settleAccounts';
import type { Tx } from '../core/database/Database';
import { accounts } from './accounts';

/** The demo's own customer is left an invoice to pay, some have paid by card, and one check has bounced. */
export async function seedPayments(tx: Tx): Promise<void> {
  const now = new Date();
  const { rows } = await sql<{ customer_id: string }>`
    insert into charges (customer_id, currency, kind, description, quantity, amount, tax_bases, due_at)
    select customers.id, currency, 'one_off', 'On-site installation', 1, 8500, '{"service": 8500}', ${now}
      from users join customers on customers.id = users.customer_id where users.email = ${accounts.endUser.email}
    returning customer_id`.execute(tx);
  for (const { customer_id } of rows) {
    await fillDrafts(tx, [customer_id], now);
    const { id } = await tx
      .selectFrom('invoices')
      .select('id')
      .where('customer_id', '=', customer_id)
      .where('status', '=', 'draft')
      .executeTakeFirstOrThrow();
    await issue(tx, [id], now);
  }
  const bounced = await sql<{ customer_id: string }>`
    update payments set amount_refunded = amount
     where id = (select id from payments where method = 'check' order by created_at, reference limit 1)
    returning customer_id`.execute(tx);
  await sql`update payments set method = 'card' where method = 'transfer' and extract(day from received_on) < 6`.execute(
    tx,
  );
  await settleAccounts(
    tx,
    bounced.rows.map(({ customer_id }) => customer_id),
  );
  await changePolicy(tx, { reminder_days: [3, 10, 20] });
}
