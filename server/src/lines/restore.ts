import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import type { Kept } from '../core/deletions/Kept';
import { claimUsername } from '../devices/restore';
import { forgetCallerId } from './callerId';

/** Its softphone is offline until it registers again. */
export async function restoreLineAccounts(tx: Tx, kept: Kept): Promise<void> {
  for (const { id, sip_username } of await kept.rows('line_accounts')) {
    await kept.ifFree(`SIP ${sip_username}`, async () => {
      await claimUsername(tx, sip_username);
      await kept.putBack('line_accounts', { only: ['id', id], changes: sql`'{"registered_until": null}'` });
    });
  }
}

/** A restored line must not show a number that is no longer its customer's. Hold the customer's lock. */
export async function forgetLostCallerIds(tx: Tx, customerId: string): Promise<void> {
  const { rows } = await sql<{ number: string }>`
    select distinct outbound_caller_id as number from phone_lines
     where customer_id = ${customerId} and outbound_caller_id_mode = 'assigned_number'
       and not exists (select from phone_numbers where customer_id = ${customerId} and number = outbound_caller_id)`.execute(
    tx,
  );
  for (const { number } of rows) await forgetCallerId(tx, customerId, number);
}
