import type { Selectable } from 'kysely';
import type { Tx } from '../../core/database/Database';
import type { VoicemailBoxes } from '../../core/database/tables.generated';
import type { Line } from '../../lines/lock';
import { queueText } from '../sms/notices';
import { queueTranscription } from '../transcripts/transcribe';
import { voicemailNotice } from './notices';

export type NoticeSettings = Pick<
  Selectable<VoicemailBoxes>,
  'notify_by_email' | 'emails' | 'notify_by_sms' | 'phones' | 'transcription'
>;

export interface Notices {
  emails: string[];
  phones: string[];
  isTranscribed: boolean;
}

/** Who hears of a line's new message, and how. */
export function noticesOf({ features, unconfirmed_settings: waiting }: Line, box: NoticeSettings): Notices {
  const isMailed = box.notify_by_email && features.voicemail_to_email;
  const isTexted = box.notify_by_sms && features.sms && !waiting.includes('sms');
  return {
    emails: isMailed ? [...new Set(box.emails)] : [],
    phones: isTexted ? box.phones : [],
    isTranscribed: box.transcription && !waiting.includes('transcription'),
  };
}

export async function announce(
  tx: Tx,
  line: Line,
  messageId: string,
  { emails, phones, isTranscribed }: Notices,
): Promise<void> {
  if (isTranscribed) await queueTranscription(tx, messageId, emails);
  else
    await voicemailNotice.enqueueAll(
      tx,
      emails.map((to) => ({ messageId, to })),
    );
  for (const phone of phones) await queueText(tx, line, messageId, phone);
}
