import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { defineJob, type JobHandler } from '../../core/jobs/job';
import { queues } from '../../core/jobs/queues';
import type { Mail, Mailer } from '../../core/mail/Mailer';
import { customerLanguage } from '../../identity/language';
import { letterheadOf } from '../../identity/partner/letterhead';
import { asNumber } from '../money';
import { writeLetter, type LetterKind } from './letters';

interface Letter {
  kind: LetterKind;
  invoiceId: string;
  suspensionId?: string;
}

export const overdueLetter = defineJob<Letter>('billing.overdue_letter', {
  queue: queues.mail,
  topic: 'billing',
});

/** Undefined if it is no longer true. */
async function compose(tx: Tx, letter: Letter, publicUrl: string): Promise<Mail | undefined> {
  const found = await tx
    .selectFrom('invoices')
    .innerJoin('customers', 'customers.id', 'customer_id')
    .select(['customer_id', 'number', 'due_at', 'invoices.currency', 'email', 'timezone', 'portal_access'])
    .select(asNumber('amount_due').as('cents'))
    .where('invoices.id', '=', letter.invoiceId)
    .where('invoices.status', '=', 'open')
    .executeTakeFirst();
  if (!found?.number || !found.due_at) return undefined;
  const suspension = await tx
    .selectFrom('suspensions')
    .select('starts_at')
    .where(sql<boolean>`id = ${letter.suspensionId ?? null} and ended_at is null`)
    .executeTakeFirst();
  if (letter.suspensionId && !suspension) return undefined;

  const language = await customerLanguage(tx, found.customer_id);
  const { from, portalUrl } = await letterheadOf(tx, publicUrl);
  const locale = `${language}-US`;
  const day = (time: Date): string =>
    time.toLocaleDateString(locale, { dateStyle: 'long', timeZone: found.timezone });
  const facts = {
    number: found.number,
    amount: (found.cents / 100).toLocaleString(locale, { style: 'currency', currency: found.currency }),
    due: day(found.due_at),
    start: suspension ? day(suspension.starts_at) : '',
  };
  const link = found.portal_access ? `${portalUrl}/account/invoices/${letter.invoiceId}` : undefined;
  return {
    ...from,
    ...writeLetter(letter.kind, language, facts, link),
    to: found.email,
    language,
    isAutomatic: true,
  };
}

export function mailOverdueLetters(mailer: Mailer, publicUrl: string): JobHandler {
  return overdueLetter.handledBy({
    subject: async (letter, tx) => (await compose(tx, letter, publicUrl))?.to,
    async run(letter, transact, signal) {
      const mail = await transact((tx) => compose(tx, letter, publicUrl));
      if (!mail) return;
      await mailer.send(mail, signal);
      const { kind, suspensionId } = letter;
      if (kind !== 'notice' || !suspensionId || mailer.isOutbox) return;
      await transact((tx) =>
        tx
          .updateTable('suspensions')
          .set({ notified_at: sql`now()` })
          .where('id', '=', suspensionId)
          .execute(),
      );
    },
  });
}
