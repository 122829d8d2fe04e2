import type { Tx } from '../../core/database/Database';
import { saveFile } from '../../core/files/files';
import { holdLine } from '../holdLine';
import { announce, noticesOf } from './announce';
// TEMP
export async function receiveVoicemail(
  tx: Tx,
  { audio, lineId, ...rest }: { audio: Buffer; lineId: string; from_number: string; from_name: string },
): Promise<string> {
  const line = await holdLine(tx, lineId);
  const box = await tx
    .selectFrom('voicemail_boxes')
    .selectAll()
    .where('phone_line_id', '=', line.id)
    .executeTakeFirstOrThrow();
  const notices = noticesOf(line, box);
  const { id } = await tx
    .insertInto('voicemail_messages')
    .values({
      ...rest,
      phone_line_id: lineId,
      customer_id: line.customer_id,
      file_id: await saveFile(tx, { customerId: line.customer_id, contentType: 'audio/wav', content: audio }),
      duration: 3,
      unnotified: [...notices.emails, ...notices.phones],
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await announce(tx, line, id, notices);
  return id;
}
