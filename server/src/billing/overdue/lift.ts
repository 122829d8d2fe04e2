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

/** For a customer who is suspended again by an undo: the suspension is billing's once more, and so ends with the debt. */
export async function resumeSuspension(
  tx: Tx,
  { id, customer_id }: { id: string; customer_id: string },
): Promise<void> {
  await sql`
    update suspensions set status = 'suspended', ended_at = null
     where id = ${id} and status = 'overridden'
       and not exists (select from suspensions where customer_id = ${customer_id} and ended_at is null)`.execute(
    tx,
  );
  await liftSuspensions(tx, [customer_id]);
}
