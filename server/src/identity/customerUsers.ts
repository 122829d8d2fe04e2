// The users through whom a customer signs in. Hold the customer's lock while changing them.
import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { explain } from '../core/database/violations';
import { conflict } from '../core/http/Problem';
import { sendWelcome } from './links/passwordLinks';
import { removeAuthenticator } from './twoStep/authenticators';

interface Person {
  email: string;
  first_name: string;
  last_name: string;
}

const explainViolation = explain({
  one_user_per_email: () =>
    conflict(
      'Someone already signs in with this address. Use another one, or leave this customer without portal access.',
      'email',
    ),
});

/** Finds the account holder, and never a business user. */
export async function findCustomerUser(
  tx: Tx,
  customerId: string,
  email: string,
): Promise<string | undefined> {
  const user = await tx
    .selectFrom('users')
    .select('id')
    .where('customer_id', '=', customerId)
    .where('is_business_user', '=', false)
    .where(sql<boolean>`lower(email) = lower(${email})`)
    .executeTakeFirst();
  return user?.id;
}

/** Creates a user with no password, and mails them the link with which to choose one. */
export async function inviteCustomerUser(
  tx: Tx,
  customer_id: string,
  { email, first_name, last_name }: Person,
): Promise<void> {
  const { id } = await tx
    .insertInto('users')
    .values({ customer_id, email, first_name, last_name })
    .returning('id')
    .executeTakeFirstOrThrow()
    .catch(explainViolation);
  await sendWelcome(tx, id);
}

/** Mails the link for choosing a password to each business user who has none. */
export async function welcomeBusinessUsers(tx: Tx, customerId: string): Promise<void> {
  const waiting = await tx
    .selectFrom('users')
    .select('id')
    .where('customer_id', '=', customerId)
    .where('is_business_user', '=', true)
    .where('password_hash', 'is', null)
    .execute();
  for (const { id } of waiting) await sendWelcome(tx, id);
}

export async function readdressUser(tx: Tx, id: string, email: string): Promise<void> {
  await tx.updateTable('users').set({ email }).where('id', '=', id).execute().catch(explainViolation);
  await revokeSignIn(tx, id);
  await sendWelcome(tx, id);
}

/** A new address may be a new person, so nothing that opened the account before still does. */
export async function revokeSignIn(tx: Tx, id: string): Promise<void> {
  await tx.updateTable('users').set({ password_hash: null }).where('id', '=', id).execute();
  await tx.deleteFrom('password_links').where('user_id', '=', id).execute();
  await tx.deleteFrom('sessions').where('user_id', '=', id).execute();
  await removeAuthenticator(tx, id);
}

export async function renameUser(
  tx: Tx,
  id: string,
  { first_name, last_name }: Omit<Person, 'email'>,
): Promise<void> {
  await tx.updateTable('users').set({ first_name, last_name }).where('id', '=', id).execute();
}

export async function endCustomerSessions(tx: Tx, customerId: string): Promise<void> {
  await tx
    .deleteFrom('sessions')
    .where('user_id', 'in', tx.selectFrom('users').select('id').where('customer_id', '=', customerId))
    .execute();
}

/** Their sessions and mailed links go with them, and their address is free again. */
export async function removeUser(tx: Tx, id: string): Promise<void> {
  await tx.deleteFrom('users').where('id', '=', id).execute();
}

export async function removeCustomerUsers(tx: Tx, customerId: string): Promise<void> {
  await tx.deleteFrom('users').where('customer_id', '=', customerId).execute();
}
