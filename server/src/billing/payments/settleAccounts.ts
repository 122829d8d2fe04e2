import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { groupBy } from '../../core/groupBy';
import { liftSuspensions } from '../overdue/lift';
import { settle, type Standing } from './settle';

/** Brings invoices' amounts and statuses into line with their credit notes and payments. The caller holds the customers. */
export async function settleAccounts(tx: Tx, customerIds: string[]): Promise<void> {
  const { rows } = await sql<Standing & { id: string; account: string }>`
    select id, customer_id || currency as account, status, written_off_at is not null as is_written_off, total::float8,
           (select coalesce(sum(total), 0)::float8 from credit_notes where invoice_id = invoices.id) as amount_credited,
           (select coalesce(sum(amount - amount_refunded), 0)::float8 from payments where invoice_id = invoices.id) as amount_paid
      from invoices where customer_id = any (${customerIds}::uuid[]) and status <> 'draft'
     order by sequence`.execute(tx);
  const settled = [...groupBy(rows, ({ account }) => account).values()].flatMap(settle);
  await sql`
    update invoices as held
       set (status, amount_credited, amount_paid, amount_due) = (fresh.status, fresh.amount_credited, fresh.amount_paid, fresh.amount_due)
      from jsonb_populate_recordset(null::invoices, ${JSON.stringify(settled)}::text::jsonb) as fresh
     where held.id = fresh.id
       and (held.status, held.amount_credited, held.amount_paid, held.amount_due)
        <> (fresh.status, fresh.amount_credited, fresh.amount_paid, fresh.amount_due)`.execute(tx);
  await liftSuspensions(tx, customerIds);
}
