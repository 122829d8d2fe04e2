// Who may fax by mail. Staff list an address, and it counts once its owner has confirmed that.
import { sql } from 'kysely';
import type { Tx } from '../../../core/database/Database';
import { secondsFromNow } from '../../../core/jobs/job';
import { digest } from '../../../core/secrets';
import { newCode } from './addresses';

export const codeDays = 7;

/** One line's listing of an address. */
export interface Claim {
  id: string;
  partner_id: string;
  customer_id: string;
  phone_line_id: string;
  is_confirmed: boolean;
  /** Null once it has expired. */
  code_hash: string | null;
}

export interface Sender {
  email: string;
  is_confirmed: boolean;
}

export function sendersOf(tx: Tx, lineId: string): Promise<Sender[]> {
  return tx
    .selectFrom('fax_senders')
    .select(['email', 'is_confirmed'])
    .where('phone_line_id', '=', lineId)
    .orderBy('email')
    .execute();
}

/** Hold the line. Returns the senders that are new, none of which is confirmed. */
export async function replaceSenders(
  tx: Tx,
  { id: phone_line_id, customer_id }: { id: string; customer_id: string },
  emails: string[],
): Promise<{ id: string; email: string }[]> {
  await tx
    .deleteFrom('fax_senders')
    .where('phone_line_id', '=', phone_line_id)
    .where('email', '<>', sql<string>`all(${emails}::text[])`)
    .execute();
  if (emails.length === 0) return [];
  return tx
    .insertInto('fax_senders')
    .values(emails.map((email) => ({ customer_id, phone_line_id, email })))
    .onConflict((listed) => listed.columns(['phone_line_id', 'email']).doNothing())
    .returning(['id', 'email'])
    .execute();
}

/** Undefined for a sender that has been removed or confirmed since. */
export async function issueCode(tx: Tx, senderId: string): Promise<string | undefined> {
  const code = newCode();
  const sender = await tx
    .updateTable('fax_senders')
    .set({ code_hash: digest(code), code_expires_at: secondsFromNow(codeDays * 86_400) })
    .where('id', '=', senderId)
    .where('is_confirmed', '=', false)
    .returning('id')
    .executeTakeFirst();
  return sender && code;
}

/** Those of every reseller. It works in a transaction that has no scope. */
export async function claimsOf(tx: Tx, address: string): Promise<Claim[]> {
  return (await sql<Claim>`select * from claims_of_fax_sender(${address})`.execute(tx)).rows;
}

/** The claim that this code was mailed for. Until the transaction ends, no other claim of the address is confirmed. */
export async function holdClaim(tx: Tx, address: string, code: string): Promise<Claim | undefined> {
  await sql`select pg_advisory_xact_lock(hashtext('patchbay fax sender ' || ${address}))`.execute(tx);
  return (await claimsOf(tx, address)).find(({ code_hash }) => code_hash === digest(code));
}

/** Gives the address to this claim's line, and takes it from any other. Call it in the claim's scope. */
export async function confirmClaim(tx: Tx, address: string, claimId: string): Promise<void> {
  await sql`select release_fax_sender(${address})`.execute(tx);
  await tx.updateTable('fax_senders').set({ is_confirmed: true }).where('id', '=', claimId).execute();
}
