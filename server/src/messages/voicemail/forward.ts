import { messageLimits } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { Type, type Static } from 'typebox';
import { recordAction } from '../../core/audit/recordAction';
import type { Transact } from '../../core/database/Database';
import type { Actor } from '../../core/http/route';
import { defineJob, type JobHandler } from '../../core/jobs/job';
import { queues } from '../../core/jobs/queues';
import { get } from '../../core/list/read';
import type { Mailer } from '../../core/mail/Mailer';
import { email, object } from '../../core/schema';
import { letterheadOf } from '../../identity/partner/letterhead';
import { countAttempt } from '../../identity/throttle';
import { findMessage, type MessageKey } from '../mailbox';
import { wordingOf } from '../wording';
import { findRecording } from './audio';
import { forwardFailure } from './forwardFailure';
import { voicemailMessages } from './resource';

export const Forwarding = object({
  email: email(),
  note: Type.Optional(Type.String({ maxLength: messageLimits.note })),
});
type Forwarding = Static<typeof Forwarding>;

/** An API key has no address. */
type Forwarded = Forwarding & { messageId: string; by: string; byAddress?: string };

const forward = defineJob<Forwarded>('messages.voicemail_forward', {
  queue: queues.mail,
  topic: 'message_mail',
});

/** Enough for a full page of messages, and too few to make the portal a way to send spam. */
const forwardsPerPeriod = 100;

export function countForward(transact: Transact, actor: Actor): Promise<void> {
  return countAttempt(transact, [{ key: `forward by ${actor.userId}`, attempts: forwardsPerPeriod }]);
}

export async function forwardVoicemail(
  transact: Transact,
  key: MessageKey,
  forwarding: Forwarding,
): Promise<void> {
  await transact(async (tx) => {
    await findMessage(tx, key);
    const { customer_id, from_number, created_at } = await get(tx, voicemailMessages, key.id);
    const { by, address } = await tx
      .selectNoFrom([
        sql<string>`current_actor_name()`.as('by'),
        sql<string | null>`(select email from users where id = current_user_id())`.as('address'),
      ])
      .executeTakeFirstOrThrow();
    await forward.enqueue(tx, { ...forwarding, messageId: key.id, by, byAddress: address ?? undefined });
    await recordAction(tx, {
      action: 'forward',
      resource: key.table,
      resource_id: key.id,
      customer_id,
      details: { from: from_number, date: created_at, recipient: forwarding.email },
    });
  });
}

export function mailForwardedVoicemail(mailer: Mailer, publicUrl: string): JobHandler {
  return forward.handledBy({
    subject: ({ email: to }) => to,
    async run({ messageId, email: to, note, by }, transact, signal) {
      const found = await transact(async (tx) => {
        const recording = await findRecording(tx, messageId);
        return recording && { ...recording, ...(await wordingOf(tx, recording.message, to)) };
      });
      if (!found) return;
      const { language, texts, caller, facts, audio } = found;
      const { from } = await transact((tx) => letterheadOf(tx, publicUrl));
      const paragraphs = [texts.forward.opening(by), note?.trim(), facts.join('\n')];
      await mailer.send(
        {
          ...from,
          to,
          language,
          subject: texts.forward.subject(caller),
          text: paragraphs.filter(Boolean).join('\n\n'),
          attachments: [audio],
        },
        signal,
      );
    },
    async giveUp({ messageId, email: recipient, byAddress }, tx) {
      if (byAddress) await forwardFailure.enqueue(tx, { messageId, recipient, to: byAddress });
    },
  });
}
