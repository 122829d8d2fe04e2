import { sql } from 'kysely';
import { fillDrafts } from '../billing/invoices/drafts';
import { issue } from '../billing/invoices/finalize';
import { settleAccounts } from '../billing/payments/settleAccounts';
import { changeSettings } from '../billing/settings/changeSettings';
import { dayMs } from '../catalogue/dates';
import type { Tx } from '../core/database/Database';

const monthsOfHistory = 3;

/** Noon on the first of a month, so many before the last such noon. */
function monthEnd(now: Date, monthsAgo: number): Date {
  const halfDayAgo = new Date(now.getTime() - dayMs / 2);
  return new Date(Date.UTC(halfDayAgo.getUTCFullYear(), halfDayAgo.getUTCMonth() - monthsAgo, 1, 12));
}

export async function startBilling(tx: Tx, now: Date, seller_details: string): Promise<void> {
  const start = new Date(monthEnd(now, monthsOfHistory).getTime() - dayMs / 2);
  const invoice_note = 'Please write the invoice number on your check. Thank you for your business.';
  await changeSettings(tx, { starts_at: start.toISOString(), seller_details, invoice_note }, start);
}

/** Invoices each month. Most are paid, a few are overdue, and the last month's odd ones are still drafts. */
export async function seedInvoices(tx: Tx, now: Date): Promise<void> {
  const customers = await tx.selectFrom('customers').select('id').orderBy('account_number').execute();
  const ids = customers.map(({ id }) => id);
  for (let monthsAgo = monthsOfHistory - 1; monthsAgo >= 0; monthsAgo--) {
    const time = monthEnd(now, monthsAgo);
    await fillDrafts(tx, ids, time);
    const drafts = await tx
      .selectFrom('invoices')
      .select('id')
      .where('status', '=', 'draft')
      .$if(monthsAgo === 0, (query) => query.where(sql<boolean>`warnings = '{}'`))
      .orderBy(sql`bill_to ->> 'account_number'`)
      .execute();
    await issue(
      tx,
      drafts.map(({ id }) => id),
      time,
    );
  }
  await sql`
    insert into payments (customer_id, invoice_id, currency, method, reference, amount, received_on, created_at)
    select customer_id, id, currency, case when sequence % 3 = 0 then 'check' else 'transfer' end,
           case when sequence % 3 = 0 then (1000 + sequence * 7)::text end,
           case when sequence % 41 = 0 then amount_due / 2 else amount_due end, paid_at::date, paid_at
      from invoices, lateral (select issued_at + (1 + sequence % 13) * interval '1 day' as paid_at) as paying
     where status = 'open' and amount_due > 1 and sequence % 29 <> 0 and paid_at < ${now}`.execute(tx);
  await settleAccounts(tx, ids);
}
