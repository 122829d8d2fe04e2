// The mails to those who fax by mail. None has an attachment, so none that finds its way back can become a fax.
import { parseNumber } from '@patchbay/shared-routing';
import { sql } from 'kysely';
import type { Config } from '../../../core/config';
import type { Tx } from '../../../core/database/Database';
import { defineJob, type JobHandler, type JobKind } from '../../../core/jobs/job';
import { queues } from '../../../core/jobs/queues';
import type { Language } from '../../../core/language/languages';
import { translateMessage } from '../../../core/language/translate';
import type { Mailer } from '../../../core/mail/Mailer';
import { readerLanguage } from '../../../identity/language';
import { letterheadOf } from '../../../identity/partner/letterhead';
import { confirmationAddress } from './addresses';
import { codeDays, issueCode } from './senders';
import { senderTexts, type SenderTexts } from './texts';

export interface Refusal {
  reason: string;
  /** The name of the one at fault. */
  attachment?: string;
}

interface ToSender {
  senderId: string;
  to: string;
}

const asMail = { queue: queues.mail, topic: 'message_mail' } as const;

export const invitation = defineJob<ToSender>('messages.fax_sender_invitation', asMail);
export const welcome = defineJob<ToSender>('messages.fax_sender_welcome', asMail);
export const refusalNotice = defineJob<ToSender & Refusal & { number: string; subject: string }>(
  'messages.fax_refusal',
  asMail,
);
/** The trigger `tell_sender` queues it. */
export const resultNotice = defineJob<{ faxId: string; to: string }>('messages.fax_result', asMail);

interface Letter {
  customerId: string;
  write: (reader: { texts: SenderTexts; language: Language; provider: string }) => {
    subject: string;
    paragraphs: string[];
  };
}

export function mailToSenders(mailer: Mailer, { publicUrl, faxDomain }: Config): JobHandler[] {
  /** `draft` gives nothing when there is no longer anything to say. */
  function mailing<Payload extends { to: string }>(
    job: JobKind<Payload>,
    draft: (tx: Tx, payload: Payload) => Promise<Letter | undefined>,
  ): JobHandler {
    return job.handledBy({
      subject: ({ to }) => to,
      async run(payload, transact, signal) {
        const { to } = payload;
        const mail = await transact(async (tx) => {
          const letter = await draft(tx, payload);
          if (!letter) return undefined;
          const language = await readerLanguage(tx, to, letter.customerId);
          const { from } = await letterheadOf(tx, publicUrl);
          const { subject, paragraphs } = letter.write({
            texts: senderTexts[language],
            language,
            provider: from.sender,
          });
          return { ...from, to, language, subject, text: paragraphs.filter(Boolean).join('\n\n') };
        });
        if (mail) await mailer.send({ ...mail, isAutomatic: true }, signal);
      },
    });
  }

  return [
    mailing(invitation, async (tx, { senderId }) => {
      const sender = await findSender(tx, senderId);
      const code = await issueCode(tx, senderId);
      if (!sender || !code || !faxDomain) return undefined;
      // Neither a link nor Reply-To: scanners follow the one and autoresponders the other, with nobody having agreed.
      const address = confirmationAddress(code, faxDomain);
      return {
        customerId: sender.customer_id,
        write: ({ texts: { invitation }, provider }) => ({
          subject: invitation.subject,
          paragraphs: invitation.text({ provider, line: sender.line, address, days: codeDays }),
        }),
      };
    }),
    mailing(welcome, async (tx, { senderId }) => {
      const sender = await findSender(tx, senderId);
      if (!sender || !faxDomain) return undefined;
      return {
        customerId: sender.customer_id,
        write: ({ texts: { welcome } }) => ({
          subject: welcome.subject,
          paragraphs: welcome.text(sender.line, faxDomain),
        }),
      };
    }),
    mailing(refusalNotice, async (tx, { senderId, number, subject, reason, attachment }) => {
      const sender = await findSender(tx, senderId);
      if (!sender) return undefined;
      return {
        customerId: sender.customer_id,
        write: ({ texts, language }) => ({
          subject: texts.result.refused(shown(number)),
          paragraphs: [
            translateMessage(reason, language),
            rows(subject && texts.subject(subject), attachment && texts.file(attachment)),
          ],
        }),
      };
    }),
    mailing(resultNotice, draftResult),
  ];
}

async function draftResult(tx: Tx, { faxId }: { faxId: string }): Promise<Letter | undefined> {
  const fax = await tx.selectFrom('fax_messages').selectAll().where('id', '=', faxId).executeTakeFirst();
  const status = fax?.delivery_status;
  if (!fax || !status || status === 'queued' || status === 'sending') return undefined;
  const { failure_reason, file_name, pages, attempt } = fax;
  return {
    customerId: fax.customer_id,
    write({ texts, language }) {
      const subject = texts.result[status](shown(fax.to_number ?? ''));
      const facts = rows(
        file_name && texts.file(file_name),
        pages !== null && texts.pages(pages),
        attempt > 1 && status !== 'cancelled' && texts.attempts(attempt),
      );
      return {
        subject,
        paragraphs: [`${subject}.`, translateMessage(failure_reason ?? '', language), facts],
      };
    },
  };
}

function findSender(tx: Tx, id: string): Promise<{ customer_id: string; line: string } | undefined> {
  return tx
    .selectFrom('fax_senders')
    .innerJoin('customers', 'customers.id', 'fax_senders.customer_id')
    .select([
      'customer_id',
      sql<string>`concat_ws(', ', customers.display_name, line_label(phone_line_id))`.as('line'),
    ])
    .where('fax_senders.id', '=', id)
    .executeTakeFirst();
}

function shown(number: string): string {
  return parseNumber(number)?.number_display ?? number;
}

function rows(...facts: (string | false | null | undefined)[]): string {
  return facts.filter(Boolean).join('\n');
}
