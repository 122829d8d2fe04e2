// The user at a customer's own address. Hold the customer's lock while changing them.
import type { Tx } from '../core/database/Database';
import { conflict, forbidden, type Problem } from '../core/http/Problem';
import { actsByApiKey } from './apiKeys/apiKeys';
import { removeUser } from './customerUsers';
import { customerLanguage } from './language';
import { sendWelcome } from './links/passwordLinks';
import { tellFormerAddress } from './readdress/notice';
import { isInUse, readdressUser, refuseMoveByKey, signInOf } from './readdress/readdress';
import { createUser } from './users';

interface Customer {
  id: string;
  email: string;
  first_name: string;
  last_name: string;
}

interface Held {
  email: string;
  lost_two_step: boolean;
}

function addressInUse(): Problem {
  return conflict(
    'Someone already signs in with this address. Use another one, or leave this customer without portal access.',
    'email',
  );
}

/** Creates a user with no password, and mails them the link with which to choose one. */
export async function inviteHolder(tx: Tx, { id, email, first_name, last_name }: Customer): Promise<void> {
  const user = { customer_id: id, email, first_name, last_name, invited: true };
  await sendWelcome(tx, await createUser(tx, user, addressInUse));
}

/** The same for a customer who may have had a holder before, whose sign-in this must not be a way to take. */
export async function inviteHolderAgain(tx: Tx, customer: Customer): Promise<void> {
  const held = await heldBy(tx, customer.id);
  if (held?.lost_two_step && (await actsByApiKey(tx)))
    throw forbidden('An API key cannot renew portal access that had two-step sign-in. Do it in the portal.');
  if (held && held.email.toLowerCase() !== customer.email.toLowerCase()) {
    await refuseMoveByKey(tx);
    await tellFormerAddress(tx, held.email, await customerLanguage(tx, customer.id));
  }
  if (held) await hold(tx, customer.id, { email: customer.email, lost_two_step: false });
  await inviteHolder(tx, customer);
}

export async function readdressHolder(tx: Tx, userId: string, { id, email }: Customer): Promise<void> {
  if (isInUse(await signInOf(tx, userId)) || (await heldBy(tx, id))) {
    await refuseMoveByKey(tx);
    await hold(tx, id, { email, lost_two_step: false });
  }
  await readdressUser(tx, userId, email, addressInUse);
  await sendWelcome(tx, userId);
}

export async function removeHolder(tx: Tx, userId: string, customerId: string): Promise<void> {
  const signIn = await signInOf(tx, userId);
  if (isInUse(signIn))
    await hold(tx, customerId, { email: signIn.email, lost_two_step: signIn.has_two_step });
  await removeUser(tx, userId);
}

function heldBy(tx: Tx, customerId: string): Promise<Held | undefined> {
  return tx
    .selectFrom('account_holders')
    .select(['email', 'lost_two_step'])
    .where('customer_id', '=', customerId)
    .executeTakeFirst();
}

async function hold(tx: Tx, customer_id: string, held: Held): Promise<void> {
  await tx
    .insertInto('account_holders')
    .values({ customer_id, ...held })
    .onConflict((existing) => existing.column('customer_id').doUpdateSet(held))
    .execute();
}
