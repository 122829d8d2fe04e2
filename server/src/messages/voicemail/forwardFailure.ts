import { defineJob, type JobHandler } from '../../core/jobs/job';
import { queues } from '../../core/jobs/queues';
import type { Mailer } from '../../core/mail/Mailer';
import { letterheadOf } from '../../identity/partner/letterhead';
import { wordingOf } from '../wording';
import { findRecording } from './audio';

/** Tells whoever forwarded a voicemail that it never arrived. */
export const forwardFailure = defineJob<{ messageId: string; recipient: string; to: string }>(
  'messages.voicemail_forward_failure',
  { queue: queues.mail, topic: 'message_mail' },
);

export function mailForwardFailures(mailer: Mailer, publicUrl: string): JobHandler {
  return forwardFailure.handledBy({
    subject: ({ to }) => to,
    async run({ messageId, recipient, to }, transact, signal) {
      const wording = await transact(async (tx) => {
        const recording = await findRecording(tx, messageId);
        return recording && wordingOf(tx, recording.message, to);
      });
      if (!wording) return;
      const { from } = await transact((tx) => letterheadOf(tx, publicUrl));
      const { failed, whyFailed } = wording.texts.forward;
      const text = `${whyFailed(recipient)}\n\n${wording.facts.join('\n')}`;
      await mailer.send(
        { ...from, to, language: wording.language, subject: failed(recipient), text },
        signal,
      );
    },
  });
}
