// What a phone has done to its own office.
import type { Tx } from '../core/database/Database';
import { conflict, notFound } from '../core/http/Problem';
import { get } from '../core/list/read';
import { phoneLines } from '../lines/resource';
import { wavType } from '../messages/formats/wav';
import { takeRecording } from '../office/menus/prompts';
import { signInOrOut } from '../office/queues/members';
import { asPhone, isChangedSince } from './asPhone';
import type { EventOf } from './events';
import { discardMedia, requireMedia } from './media';

export async function takeOfficeChange(
  tx: Tx,
  { line_id, change, at }: EventOf<'office.changed'>,
): Promise<void> {
  await asPhone(tx, line_id, async () => {
    const { customer_id } = await get(tx, phoneLines, line_id);
    if (change.type === 'schedule') {
      const { schedule_id: id, closed_on } = change;
      if (await isChangedSince(tx, at, 'schedules', id, ['closed_on']))
        throw conflict('The schedule has been opened or closed in the portal since.');
      await tx
        .updateTable('schedules')
        .set({ closed_on })
        .where((eb) => eb.and({ id, customer_id }))
        .execute();
      return;
    }
    const { id } = await tx
      .selectFrom('extensions')
      .select('id')
      .where('phone_line_id', '=', line_id)
      .executeTakeFirstOrThrow(() => notFound('member'));
    await signInOrOut(tx, change.queue_ids, id, change.is_signed_in);
  });
}

export async function takePrompt(
  tx: Tx,
  { line_id, menu_id, code, media_id }: EventOf<'prompt.recorded'>,
): Promise<void> {
  const { content } = await requireMedia(tx, media_id, wavType);
  await asPhone(tx, line_id, () => takeRecording(tx, menu_id, code, content));
  await discardMedia(tx, media_id);
}
