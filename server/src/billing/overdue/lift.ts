import { minimumOnlinePayment } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { updateCustomer } from '../../customers/customers';

/** Ends billing's suspensions of those who have nothing overdue. Giving up on the debt does not restore service. */
export async function liftSuspensions(tx: Tx, customerIds: string[]): Promise<void> {
  const { rows } = await sql<{ customer_id: string; status: string }>`
    update suspensions as held
       set status = case status when 'suspended' then 'lifted' else 'withdrawn' end, ended_at = now()
     where customer_id = any (${customerIds}::uuid[]) and ended_at is null
       and not exists (
         select from invoices
          where customer_id = held.customer_id and case held.status
            when 'announced' then id = held.invoice_id and status = 'open'
            else amount_due >= ${minimumOnlinePayment} and due_at < greatest(now(), held.starts_at)
                 and (status = 'open' or written_off_at >= held.created_at) end)
    returning customer_id, status`.execute(tx);
  for (const { customer_id, status } of rows)
    if (status === 'lifted') await updateCustomer(tx, customer_id, { status: 'enabled' });
}
