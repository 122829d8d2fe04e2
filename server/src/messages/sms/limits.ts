import { textLimits } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';

/** Whether another text to this recipient, for this line, would be one too many. Those that cost nothing do not count. */
export async function isOverLimit(tx: Tx, lineId: string, recipient: string): Promise<boolean> {
  const { recipientHour, lineDay, resellerDay } = textLimits;
  const { isOver } = await tx
    .selectFrom('text_messages')
    .select(
      sql<boolean>`
        count(*) >= ${resellerDay}
        or count(*) filter (where phone_line_id = ${lineId}) >= ${lineDay}
        or count(*) filter (where recipient = ${recipient} and created_at > now() - interval '1 hour') >= ${recipientHour}`.as(
        'isOver',
      ),
    )
    .where('created_at', '>', sql<Date>`now() - interval '1 day'`)
    .where('status', 'not in', ['limited', 'opted_out'])
    .executeTakeFirstOrThrow();
  return isOver;
}
