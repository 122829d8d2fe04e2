// An address may be invited by any number of resellers, but signs in to the one account that its owner has accepted.
import { sql } from 'kysely';
import type { Transact, Tx } from '../core/database/Database';
import { explain } from '../core/database/violations';
import { conflict, type Problem } from '../core/http/Problem';

export interface Account {
  id: string;
  email: string;
  partner_id: string;
  customer_id: string | null;
  password_hash: string | null;
  /** `registered` has a password, but has never answered a mail, so the address may be someone else's. */
  standing: 'proven' | 'registered' | 'invited';
}

async function usersAt(tx: Tx, email: string): Promise<(Account & { is_admitted: boolean })[]> {
  const { rows } = await sql<Account & { is_admitted: boolean }>`
    select *, ${email}::text as email from users_at_address(${email})`.execute(tx);
  return rows;
}

/**
 * The accounts that this address opens, whichever partners they belong to, with the proven one first. Only where
 * there is none, its invitations.
 */
export async function findAccounts(transact: Transact, email: string): Promise<Account[]> {
  const admitted = (await transact((tx) => usersAt(tx, email))).filter(({ is_admitted }) => is_admitted);
  const joined = admitted.filter(({ standing }) => standing !== 'invited');
  return joined.length > 0 ? joined : admitted;
}

/** Whether anyone but this account has been invited at its address, or has registered with it. */
export async function isContested(transact: Transact, { id, email }: Account): Promise<boolean> {
  return (await transact((tx) => usersAt(tx, email))).some((user) => user.is_admitted && user.id !== id);
}

export function addressInUse(): Problem {
  return conflict('Someone already signs in with this address.', 'email');
}

/** An invitation to a proven address could never be accepted, so whoever sends it is told at once. */
export async function refuseProvenAddress(tx: Tx, email: string, refusal = addressInUse): Promise<void> {
  if ((await usersAt(tx, email)).some(({ standing }) => standing === 'proven')) throw refusal();
}

/** For a user who has shown that they read the mail of this address, by a mailed link or through a provider. */
export async function proveAddress(tx: Tx, { id, email }: Pick<Account, 'id' | 'email'>): Promise<void> {
  const users = await usersAt(tx, email);
  const standing = users.find((user) => user.id === id)?.standing;
  const isTaken = users.some((user) => user.standing === 'proven');
  if (standing === 'proven' || (standing === 'registered' && isTaken)) return;

  await tx
    .updateTable('users')
    .set({ invited: false, self_registered: false })
    .where('id', '=', id)
    .where(sql<boolean>`lower(email) = lower(${email})`)
    .execute()
    .catch(
      explain({
        one_account_per_email: () =>
          conflict('This address already signs in to another account. Ask to be invited at a different one.'),
      }),
    );
}
