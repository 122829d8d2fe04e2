import { wallClock } from '@patchbay/shared-routing';
import { changesIn, putBack, reverter } from '../audit/revert/reverter';
import { lockCustomer } from '../customers/customers';
import { changeMailbox } from './mailboxes/mailboxes';
import { changeMenu } from './menus/menus';
import { MenuChanges } from './menus/schemas';
import { changeSchedule } from './schedules/schedules';
import { ScheduleChanges } from './schedules/schemas';

/** The day for which it was closed by hand means nothing once that has passed. */
function isClosedToday({ closed_on, timezone }: { closed_on: string | null; timezone: string }): boolean {
  return closed_on === wallClock(timezone, Date.now()).date;
}

export const officeReverters = [
  reverter('schedules', {
    comparable: (schedule) => ({ ...schedule, closed_on: isClosedToday(schedule) }),
    update: (tx, { was, before }) =>
      changeSchedule(tx, was, changesIn(ScheduleChanges, { ...before, closed_now: isClosedToday(was) })),
    create: (tx, { id }) => tx.deleteFrom('schedules').where('id', '=', id).execute(),
    delete: (tx, schedule) =>
      lockCustomer(tx, schedule.customer_id).then(() => putBack(tx, 'schedules', schedule)),
  }),
  reverter('menus', {
    update: (tx, { was, before }) => changeMenu(tx, was, changesIn(MenuChanges, before)),
    create: (tx, { id }) => tx.deleteFrom('menus').where('id', '=', id).execute(),
  }),
  reverter('shared_mailboxes', {
    update: (tx, { was }) => changeMailbox(tx, was, { member_ids: was.member_ids }),
  }),
];
