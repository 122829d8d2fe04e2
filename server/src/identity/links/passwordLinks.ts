import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import type { Database, Transact, Tx } from '../../core/database/Database';
import { invalid, type Problem } from '../../core/http/Problem';
import { defineJob, type JobHandler } from '../../core/jobs/job';
import { queues } from '../../core/jobs/queues';
import type { Language } from '../../core/language/languages';
import type { Mailer } from '../../core/mail/Mailer';
import { digest } from '../../core/secrets';
import { findAccounts, proveAddress } from '../accounts';
import { languageOfUser, staffLanguage } from '../language';
import { letterheadOf } from '../partner/letterhead';
import { hashPassword } from '../passwords';
import { setPassword } from '../setPassword';
import { countAttempt } from '../throttle';
import { linkHours, passwordMail, type LinkPurpose } from './passwordMail';

// The token is made when the mail is sent, so that it is never stored, not even in the queue.
interface LinkOrder {
  userId: string;
  purpose: LinkPurpose;
}

const welcome = defineJob<LinkOrder>('identity.password_link', { queue: queues.mail, topic: 'sign_in_mail' });
const reset = defineJob<LinkOrder>('identity.password_reset', {
  queue: queues.signIn,
  topic: 'sign_in_mail',
});

/**
 * Mails a user the link with which to choose their first password, once the transaction has committed. Earlier links
 * end, since one is often sent again because the first went astray.
 */
export async function sendWelcome(tx: Tx, userId: string): Promise<void> {
  await tx.deleteFrom('password_links').where('user_id', '=', userId).execute();
  await welcome.enqueue(tx, { userId, purpose: 'welcome' });
}

/** Answers alike whether or not the address has an account. */
export async function requestReset(database: Database, email: string, ip: string): Promise<void> {
  const address = email.toLowerCase();
  await countAttempt(database.as(null), [
    { key: `reset from ${ip}`, attempts: 50 },
    { key: `reset ${address}`, attempts: 5 },
  ]);
  for (const { id, partner_id } of await findAccounts(database.as(null), address))
    await database.as({ partnerId: partner_id })((tx) => reset.enqueue(tx, { userId: id, purpose: 'reset' }));
}

export function mailPasswordLinks(mailer: Mailer, publicUrl: string): JobHandler[] {
  const run = async (
    { userId, purpose }: LinkOrder,
    transact: Transact,
    signal: AbortSignal,
  ): Promise<void> => {
    const mail = await transact(async (tx) => {
      const user = await tx
        .selectFrom('users')
        .innerJoin('partners', 'partners.id', 'users.partner_id')
        .select(['email', 'first_name', 'partners.name as partner_name'])
        .select(languageOfUser.as('language'))
        .where('users.id', '=', userId)
        .executeTakeFirst();
      if (!user) return undefined;

      const language = user.language ?? (await staffLanguage(tx, user.email));
      const { from, portalUrl } = await letterheadOf(tx, publicUrl);
      const link = await makePasswordLink(tx, { userId, email: user.email, purpose, language }, portalUrl);
      return { ...passwordMail(purpose, { ...user, language }, link), ...from };
    });
    if (mail) await mailer.send(mail, signal);
  };
  return [welcome, reset].map((kind) => kind.handledBy({ run, subject: recipientOf }));
}

async function recipientOf({ userId }: LinkOrder, tx: Tx): Promise<string | undefined> {
  return (await tx.selectFrom('users').select('email').where('id', '=', userId).executeTakeFirst())?.email;
}

/** Only its digest is kept, so this is the one chance to pass it on. */
export async function makePasswordLink(
  tx: Tx,
  { userId, email, purpose, language }: LinkOrder & { email: string; language?: Language },
  portalUrl: string,
): Promise<string> {
  const token = randomBytes(32).toString('base64url');
  const expires_at = new Date(Date.now() + linkHours[purpose] * 3_600_000);
  await tx
    .deleteFrom('password_links')
    .where('user_id', '=', userId)
    .where('expires_at', '<', new Date())
    .execute();
  await tx
    .insertInto('password_links')
    .values({ token_hash: digest(token), user_id: userId, email, expires_at })
    .execute();
  return `${portalUrl}/pages/auth/reset-password?${new URLSearchParams({ token, email, ...(language && { language }) })}`;
}

interface Reset {
  token: string;
  email?: string;
  password: string;
}

/** Uses the link up, with every other link of that user, and signs them out everywhere. */
export async function resetPassword(database: Database, { token, email, password }: Reset): Promise<void> {
  const user = await linkHolder(database.as(null), token);
  if (!user) throw spentLink();
  if (email !== undefined && email.toLowerCase() !== user.email.toLowerCase()) {
    throw invalid({ email: 'This link was sent to another address.' });
  }

  const hash = await hashPassword(password);
  await database.as({ partnerId: user.partner_id, userId: user.id, customerId: user.customer_id })(
    async (tx) => {
      // Of two requests with one link, only one can delete it.
      const used = await tx
        .deleteFrom('password_links')
        .where('token_hash', '=', digest(token))
        .returning('user_id')
        .executeTakeFirst();
      if (!used) throw spentLink();
      await proveAddress(tx, user);
      await setPassword(tx, user.id, hash);
    },
  );
}

interface LinkHolder {
  id: string;
  partner_id: string;
  customer_id: string | null;
  email: string;
}

async function linkHolder(transact: Transact, token: string): Promise<LinkHolder | undefined> {
  const { rows } = await transact((tx) =>
    sql<LinkHolder>`select * from user_for_password_link(${digest(token)})`.execute(tx),
  );
  return rows[0];
}

function spentLink(): Problem {
  return invalid({ token: 'This link has expired or has been used. Ask for a new one.' });
}
