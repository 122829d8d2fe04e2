import { defineJob, type JobHandler } from '../../core/jobs/job';
import { queues } from '../../core/jobs/queues';
import type { Mailer } from '../../core/mail/Mailer';
import type { FileWorkers } from '../../core/workers/FileWorkers';
import { letterheadOf } from '../../identity/partner/letterhead';
import { wordingOf } from '../wording';
import { asPdf, faxKey, readFax } from './documents';

export const faxNotice = defineJob<{ faxId: string; to: string }>('messages.fax_notice', {
  queue: queues.mail,
  topic: 'message_mail',
});

export function mailFaxNotices(mailer: Mailer, workers: FileWorkers, publicUrl: string): JobHandler {
  return faxNotice.handledBy({
    subject: ({ to }) => to,
    async run({ faxId, to }, transact, signal) {
      const found = await transact(async (tx) => {
        const line = await tx
          .selectFrom('fax_messages as fax')
          .innerJoin('phone_lines as lines', 'lines.id', 'fax.phone_line_id')
          .select(['lines.id', 'fax.partner_id', 'incoming_fax_notify_by_email_attach as attaches'])
          .where('fax.id', '=', faxId)
          .executeTakeFirst();
        if (!line) return undefined;
        const document = await readFax(tx, faxKey(line.id, faxId));
        return { ...document, line, ...(await wordingOf(tx, document.fax, to)) };
      });
      if (!found) return;

      const { fax, original, line, language, texts, caller, facts } = found;
      const { attaches, partner_id: partnerId } = line;
      const offload = workers.for({ partnerId }, signal);
      const { from, portalUrl } = await transact((tx) => letterheadOf(tx, publicUrl));
      await mailer.send(
        {
          ...from,
          to,
          language,
          subject: texts.fax.subject(caller),
          text: [
            texts.fax.opening,
            [...facts, texts.fax.pages(fax.pages)].join('\n'),
            attaches ? texts.fax.attached : `${texts.fax.signIn}\n${portalUrl}/fax/inbox`,
          ].join('\n\n'),
          attachments: attaches ? [(await asPdf(offload, original)) ?? original] : [],
        },
        signal,
      );
    },
  });
}
