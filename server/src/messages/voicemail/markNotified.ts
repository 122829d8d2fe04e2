import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { changeMessage } from '../mailbox';
import { voicemailKey } from './audio';

/** Notes that a notice has reached an address or a phone. After the last, the box may want the message in Trash. */
export async function markNotified(tx: Tx, messageId: string, recipient: string): Promise<void> {
  const message = await tx
    .updateTable('voicemail_messages')
    .set({ unnotified: sql`array_remove(unnotified, ${recipient})` })
    .where('id', '=', messageId)
    .where(sql<boolean>`${recipient} = any(unnotified)`)
    .returning(['unnotified', 'phone_line_id'])
    .executeTakeFirst();
  if (message?.unnotified.length !== 0) return;

  const box = await tx
    .selectFrom('voicemail_boxes')
    .select('delete_after_notify')
    .where('phone_line_id', '=', message.phone_line_id)
    .executeTakeFirst();
  if (box?.delete_after_notify)
    await changeMessage(tx, voicemailKey(message.phone_line_id, messageId), { status: 'deleted' });
}
