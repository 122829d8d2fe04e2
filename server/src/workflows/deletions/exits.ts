// A deletion clears the settings that led to what it removes.
import { sql, type RawBuilder } from 'kysely';
import type { Kept } from '../../core/deletions/Kept';

export async function restoreLineExits(kept: Kept, which: RawBuilder<unknown> = sql`true`): Promise<void> {
  const rules = (['always', 'busy', 'no_answer', 'offline'] as const).flatMap(
    (rule) => [rule, `${rule}_enabled`] as const,
  );
  await kept.setBack('call_forwarding', rules, which);
  await kept.setBack(
    'follow_me',
    ['destinations', 'no_answer_destination', 'no_answer_destination_extra'],
    which,
  );
}

export async function restoreOfficeExits(kept: Kept, which: RawBuilder<unknown>): Promise<void> {
  await kept.setBack('ring_groups', ['fallback'], which);
  await kept.setBack('schedules', ['open', 'closed', 'holiday'], which);
  await kept.setBack('menus', ['keys', 'no_choice', 'wrong_choice'], which);
  await kept.setBack('phone_numbers', ['destination'], sql`${which} and former.destination is not null`);
}
