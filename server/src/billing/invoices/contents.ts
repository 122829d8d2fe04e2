// What invoices hold, and what waits for one.
import { sql, type RawBuilder } from 'kysely';
import type { Tx } from '../../core/database/Database';
import type { CustomerCharge } from '../charges/accrue';
import { lockUsage } from '../lockUsage';
import type { UsageSum } from './lines';

export type StoredCharge = CustomerCharge & { id: string; invoice_id: string | null };

export async function chargesWhere(tx: Tx, condition: RawBuilder<boolean>): Promise<StoredCharge[]> {
  const { rows } = await sql<StoredCharge>`
    select id, invoice_id, customer_id, subscription_id, currency, kind, description, quantity, amount::float8, tax_bases,
           due_at, period_end
      from charges where ${condition} order by due_at, position, created_at`.execute(tx);
  return rows;
}

/** `rows` has the columns owner, month, meter and amount. */
export async function usageSums(
  tx: Tx,
  rows: RawBuilder<unknown>,
): Promise<(UsageSum & { owner: string })[]> {
  const sums = await sql<UsageSum & { owner: string }>`
    select owner, to_char(month, 'YYYY-MM') as month, meter, count(*)::int as quantity, round(sum(amount) * 100)::float8 as amount
      from (${rows}) as used group by owner, used.month, meter order by used.month, meter`.execute(tx);
  return sums.rows;
}

/** A condition on `usage_records as usage`: it has a price, of which invoices do not hold all. */
export function isToBill(billingStart: Date): RawBuilder<boolean> {
  return sql`(usage.amount is null or usage.amount is distinct from usage.billed_amount) and usage.amount is not null
    and usage.started_at >= ${billingStart}`;
}

/** Gives a draft's or a void invoice's charges and usage back, for another invoice to take. */
export async function release(tx: Tx, invoiceId: string): Promise<void> {
  await lockUsage(tx);
  await tx.updateTable('charges').set({ invoice_id: null }).where('invoice_id', '=', invoiceId).execute();
  await sql`
    update usage_records as usage
       set billed_amount = (
         select sum(other.amount) from invoice_usage as other join invoices on invoices.id = other.invoice_id
          where other.usage_id = usage.id and other.invoice_id <> ${invoiceId} and invoices.status <> 'void')
     where id in (select usage_id from invoice_usage where invoice_id = ${invoiceId})`.execute(tx);
}
