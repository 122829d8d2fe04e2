import type { Tx } from '../../core/database/Database';
import { defineJob, type JobHandler } from '../../core/jobs/job';
import { queues } from '../../core/jobs/queues';
import { findRecording } from '../voicemail/audio';
import { voicemailNotice } from '../voicemail/notices';
import type { Transcriber } from './Transcriber';

/** How long a message's mail waits for its transcript. */
export const longestWaitSeconds = 60;

interface Held {
  messageId: string;
  emails: string[];
}

const transcription = defineJob<Held>('messages.transcribe', {
  queue: queues.transcription,
  topic: 'transcription',
});
const endOfWait = defineJob<Held>('messages.end_transcript_wait', {
  queue: queues.mail,
  topic: 'message_mail',
});

/** The addresses are mailed when the transcript is there, has failed, or has taken too long. */
export async function queueTranscription(tx: Tx, messageId: string, emails: string[]): Promise<void> {
  await tx.insertInto('transcripts').values({ id: messageId }).execute();
  await transcription.enqueue(tx, { messageId, emails });
  await endOfWait.enqueue(tx, { messageId, emails }, { afterSeconds: longestWaitSeconds });
}

export function transcribeVoicemail(transcriber: Transcriber | undefined): JobHandler[] {
  return [
    transcription.handledBy({
      async run(held, transact, signal) {
        try {
          const recording = await transact((tx) => findUntranscribed(tx, held.messageId));
          if (!recording || !transcriber) return;
          const text = await transcriber(recording.audio, signal);
          await transact((tx) =>
            tx.updateTable('transcripts').set({ text }).where('id', '=', held.messageId).execute(),
          );
        } finally {
          await transact((tx) => releaseNotices(tx, held));
        }
      },
    }),
    endOfWait.handledBy({ run: (held, transact) => transact((tx) => releaseNotices(tx, held)) }),
  ];
}

/** A retry can come hours later, when the box no longer wants its audio sent anywhere. */
async function findUntranscribed(tx: Tx, id: string): ReturnType<typeof findRecording> {
  const wanted = await tx
    .selectFrom('transcripts')
    .innerJoin('voicemail_messages as messages', 'messages.id', 'transcripts.id')
    .innerJoin('voicemail_boxes as box', 'box.phone_line_id', 'messages.phone_line_id')
    .select('transcripts.id')
    .where((eb) => eb.and({ 'transcripts.id': id, 'box.transcription': true }))
    .where('text', 'is', null)
    .executeTakeFirst();
  return wanted && findRecording(tx, id);
}

/** Only the first call does anything. */
async function releaseNotices(tx: Tx, { messageId, emails }: Held): Promise<void> {
  const held = await tx
    .updateTable('transcripts')
    .set({ holds_notices: false })
    .where((eb) => eb.and({ id: messageId, holds_notices: true }))
    .returning('id')
    .executeTakeFirst();
  if (held)
    await voicemailNotice.enqueueAll(
      tx,
      emails.map((to) => ({ messageId, to })),
    );
}
