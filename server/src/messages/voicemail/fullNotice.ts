import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { defineJob, type JobHandler } from '../../core/jobs/job';
import { queues } from '../../core/jobs/queues';
import type { Mailer } from '../../core/mail/Mailer';
import { readerLanguage } from '../../identity/language';
import { letterheadOf } from '../../identity/partner/letterhead';
import type { Line } from '../../lines/lock';
import { mailTexts } from '../mailTexts';

const fullNotice = defineJob<{ customerId: string; label: string; to: string }>('messages.voicemail_full', {
  queue: queues.mail,
  topic: 'message_mail',
});

export async function isBoxFull(tx: Tx, lineId: string): Promise<boolean> {
  const { is_full } = await tx
    .selectNoFrom(sql<boolean>`is_voicemail_full(${lineId})`.as('is_full'))
    .executeTakeFirstOrThrow();
  return is_full;
}

/** Callers are turned away from now on, so the account's holder is told as well as those who get the box's mail. */
export async function announceFullBox(tx: Tx, line: Line, boxEmails: string[]): Promise<void> {
  const { customer_id: customerId } = line;
  const { email, display_name } = await tx
    .selectFrom('customers')
    .select(['email', 'display_name'])
    .where('id', '=', customerId)
    .executeTakeFirstOrThrow();
  const readers = new Set([email, ...boxEmails]);
  await fullNotice.enqueueAll(
    tx,
    [...readers].map((to) => ({ customerId, label: line.label ?? display_name, to })),
  );
}

export function mailFullNotices(mailer: Mailer, publicUrl: string): JobHandler {
  return fullNotice.handledBy({
    subject: ({ to }) => to,
    async run({ customerId, label, to }, transact, signal) {
      const language = await transact((tx) => readerLanguage(tx, to, customerId));
      const { from, portalUrl } = await transact((tx) => letterheadOf(tx, publicUrl));
      const texts = mailTexts[language].fullBox;
      const text = `${texts.opening(label)}\n\n${texts.remedy}\n${portalUrl}/voicemail/all`;
      await mailer.send({ ...from, to, language, subject: texts.subject(label), text }, signal);
    },
  });
}
