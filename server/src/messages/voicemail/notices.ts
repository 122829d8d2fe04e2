import type { Selectable } from 'kysely';
import type { Tx } from '../../core/database/Database';
import type { VoicemailBoxes } from '../../core/database/tables.generated';
import { defineJob, type JobHandler } from '../../core/jobs/job';
import { queues } from '../../core/jobs/queues';
import type { Mailer } from '../../core/mail/Mailer';
import { letterheadOf } from '../../identity/partner/letterhead';
import { wordingOf } from '../wording';
import { findRecording, isFormerUsers, type Recording } from './audio';
import { linkDays, type MailedLinks } from './MailedLinks';
import { markNotified } from './markNotified';

/** One for each address, so that an address which fails does not have the others mailed again. */
export const voicemailNotice = defineJob<{ messageId: string; to: string }>('messages.voicemail_notice', {
  queue: queues.mail,
  topic: 'message_mail',
});

export function mailVoicemailNotices(mailer: Mailer, links: MailedLinks, publicUrl: string): JobHandler {
  return voicemailNotice.handledBy({
    subject: ({ to }) => to,
    async run({ messageId, to }, transact, signal) {
      const found = await transact(async (tx) => {
        const noticed = await findNoticed(tx, messageId);
        return noticed && { ...noticed, wording: await wordingOf(tx, noticed.message, to) };
      });
      if (!found) return;

      const { message, audio, box, wording } = found;
      const { from, portalUrl } = await transact((tx) => letterheadOf(tx, publicUrl));
      const link = await links.make(box.partner_id, messageId);
      const texts = wording.texts.voicemail;
      const movesToTrash = box.delete_after_notify && !mailer.isOutbox;
      const ways = {
        no: `${texts.signIn}\n${portalUrl}/voicemail/${movesToTrash ? 'trash' : 'all'}`,
        attachment: texts.attached,
        listen_link: `${texts.listen(linkDays)}\n${link}`,
        download_link: `${texts.download(linkDays)}\n${link}&download=true`,
      };
      await mailer.send(
        {
          ...from,
          to,
          language: wording.language,
          subject: texts.subject(wording.caller),
          text: [
            texts.opening,
            [...wording.facts, texts.length(message.duration)].join('\n'),
            ...(message.transcript ? [texts.transcript(message.transcript)] : []),
            ways[box.attach_audio],
          ].join('\n\n'),
          attachments: box.attach_audio === 'attachment' ? [audio] : [],
        },
        signal,
      );
      if (!mailer.isOutbox) await transact((tx) => markNotified(tx, messageId, to));
    },
  });
}

type Box = Pick<Selectable<VoicemailBoxes>, 'partner_id' | 'attach_audio' | 'delete_after_notify'>;

/** A message with its box, unless either has gone, or the line has left the user whom the notice was for. */
export async function findNoticed(
  tx: Tx,
  messageId: string,
): Promise<(Recording & { box: Box }) | undefined> {
  const recording = await findRecording(tx, messageId);
  if (!recording || (await isFormerUsers(tx, recording))) return undefined;
  const box = await tx
    .selectFrom('voicemail_boxes')
    .select(['partner_id', 'attach_audio', 'delete_after_notify'])
    .where('phone_line_id', '=', recording.message.phone_line_id)
    .executeTakeFirst();
  return box && { ...recording, box };
}
