// Whoever chooses a user's address can sign in as them, by the link that is mailed there.
import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { explain } from '../../core/database/violations';
import { forbidden, type Problem } from '../../core/http/Problem';
import type { Language } from '../../core/language/languages';
import { addressInUse, refuseProvenAddress } from '../accounts';
import { actsByApiKey } from '../apiKeys/apiKeys';
import { actsAsColleague } from '../customerUsers';
import { languageOfUser } from '../language';
import { endSessionsOf } from '../Sessions';
import { tellFormerAddress } from './notice';

interface SignIn {
  email: string;
  invited: boolean;
  has_two_step: boolean;
  language: Language | null;
}

export function signInOf(tx: Tx, userId: string): Promise<SignIn> {
  return tx
    .selectFrom('users')
    .select(['email', 'invited', languageOfUser.as('language')])
    .select(sql<boolean>`exists (select from authenticators where user_id = users.id)`.as('has_two_step'))
    .where('id', '=', userId)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow();
}

export function isInUse({ invited, has_two_step }: SignIn): boolean {
  return !invited || has_two_step;
}

/** A key would gain a sign-in that outlasts it. */
export async function refuseMoveByKey(tx: Tx): Promise<void> {
  if (await actsByApiKey(tx))
    throw forbidden(
      'An API key cannot change the address of a sign-in that is in use. Change it in the portal.',
    );
}

/**
 * Makes a user an invitation to another address, for the caller to send. Their password, sessions and links end. Their
 * second step stays, so that reading the new address's mail is not enough to get in.
 */
export async function readdressUser(
  tx: Tx,
  id: string,
  email: string,
  inUse: () => Problem = addressInUse,
): Promise<void> {
  const before = await signInOf(tx, id);
  if (isInUse(before)) await refuseMoveByKey(tx);
  // They could choose an address of their own, and sign in to the colleague's messages.
  if (await actsAsColleague(tx))
    throw forbidden(
      "Only the account holder or your provider can change a user's address. Remove the user, and add them again.",
    );
  await refuseProvenAddress(tx, email, inUse);
  await tx
    .updateTable('users')
    .set({ email, password_hash: null, invited: true })
    .where('id', '=', id)
    .execute()
    .catch(explain({ one_user_per_email: inUse }));
  await tx.deleteFrom('password_links').where('user_id', '=', id).execute();
  await endSessionsOf(tx, id);
  // An address that never answered may be a mistyped one, and a stranger's.
  if (!before.invited) await tellFormerAddress(tx, before.email, before.language);
}
