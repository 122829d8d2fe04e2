import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { explain } from '../core/database/violations';
import { withSettings } from '../core/database/withSettings';
import type { Kept } from '../core/deletions/Kept';
import { conflict } from '../core/http/Problem';

const neverSent = {
  delivery_status: 'failed',
  failure_reason: 'The customer was deleted before the fax was sent.',
  awaits_report: false,
  retry_at: null,
};

/** Nobody has received or sent them now, so they are not audited, and a fax that was waiting does not go out weeks late. */
export function restoreMessages(tx: Tx, kept: Kept): Promise<void> {
  return withSettings(tx, { restoring: 'on', user_id: '' }, async () => {
    await kept.putBack('voicemail_messages');
    await kept.putBack('transcripts');
    await kept.putBack('fax_messages', {
      changes: sql`case when stored ->> 'delivery_status' in ('queued', 'sending') then ${JSON.stringify(neverSent)}::text else '{}' end`,
    });
  });
}

/** Takes out of Trash what a line's deletion put there. */
export async function restoreLineMessages(kept: Kept): Promise<void> {
  for (const table of ['voicemail_messages', 'fax_messages'] as const)
    await kept.setBack(table, ['status', 'deleted_at']);

  for (const { id, email } of await kept.rows('fax_senders')) {
    await kept.ifFree(email, () =>
      kept
        .putBack('fax_senders', { only: ['id', id] })
        .catch(explain({ an_address_faxes_from_one_line: () => conflict('It has another use now.') })),
    );
  }
}
