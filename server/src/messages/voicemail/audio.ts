import type { Tx } from '../../core/database/Database';
import type { Attachment } from '../../core/mail/Mailer';
import { get } from '../../core/list/read';
import type { Row } from '../../core/list/resource';
import { readMessageFile, type MessageKey } from '../mailbox';
import { fileNameOf } from '../wording';
import { voicemailMessages } from './resource';

export interface Recording {
  message: Row<typeof voicemailMessages>;
  audio: Attachment;
}

export function voicemailKey(lineId: string, id: string): MessageKey {
  return { table: 'voicemail_messages', lineId, id };
}

export async function readRecording(tx: Tx, key: MessageKey): Promise<Recording> {
  const file = await readMessageFile(tx, key);
  const message = await get(tx, voicemailMessages, key.id);
  const fileName = fileNameOf('voicemail', message.created_at, message.from_number, 'wav');
  return { message, audio: { ...file, fileName } };
}

/** Whether it came for a user whose settings have since been cleared, and whose mail must no longer lead to it. */
export async function isFormerUsers(tx: Tx, { message }: Recording): Promise<boolean> {
  const vacated = await tx
    .selectFrom('vacated_lines')
    .select('id')
    .where('id', '=', message.phone_line_id)
    .where('cleared_at', '>', new Date(message.created_at))
    .executeTakeFirst();
  return vacated !== undefined;
}

/** Whether its line has been deleted, and with it the record of whose the message was. */
export async function hasLostItsLine(tx: Tx, { message }: Recording): Promise<boolean> {
  const line = tx.selectFrom('phone_lines').select('id').where('id', '=', message.phone_line_id);
  return (await line.executeTakeFirst()) === undefined;
}

/** For a mail or its link, which the message may not have outlived. */
export async function findRecording(tx: Tx, id: string): Promise<Recording | undefined> {
  const found = await tx
    .selectFrom('voicemail_messages')
    .select('phone_line_id')
    .where('id', '=', id)
    .executeTakeFirst();
  return found && readRecording(tx, voicemailKey(found.phone_line_id, id));
}
