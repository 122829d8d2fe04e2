// The users through whom a customer signs in. Hold the customer's lock while changing them.
import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { sendWelcome } from './links/passwordLinks';
import type { NewUser } from './users';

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

export async function renameUser(
  tx: Tx,
  id: string,
  { first_name, last_name }: { first_name: string; last_name: string },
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
  await tx.deleteFrom('account_holders').where('customer_id', '=', customerId).execute();
  await tx.deleteFrom('users').where('customer_id', '=', customerId).execute();
}

/** Whether an office's administrator is acting who does not hold its account, and so may not have colleagues' messages. */
export async function actsAsColleague(tx: Tx): Promise<boolean> {
  const colleague = await tx
    .selectFrom('users')
    .select('id')
    .where('id', '=', sql<string>`current_user_id()`)
    .where('is_business_user', '=', true)
    .executeTakeFirst();
  return colleague !== undefined;
}

type Person = Pick<
  NewUser,
  'email' | 'first_name' | 'last_name' | 'phone_line_id' | 'user_group_id' | 'is_office_admin'
>;

export async function updateBusinessUser(tx: Tx, id: string, changes: Partial<Person>): Promise<void> {
  await tx
    .updateTable('users')
    .set({ ...changes, is_business_user: true })
    .where('id', '=', id)
    .execute();
}

/** Puts a customer's business users in a group, or in none. Returns how many of them it found. */
export async function groupUsers(
  tx: Tx,
  customer_id: string,
  ids: string[],
  user_group_id: string | null,
): Promise<number> {
  if (ids.length === 0) return 0;
  const grouped = await tx
    .updateTable('users')
    .set({ user_group_id })
    .where('id', 'in', ids)
    .where((eb) => eb.and({ customer_id, is_business_user: true }))
    .returning('id')
    .execute();
  return grouped.length;
}
