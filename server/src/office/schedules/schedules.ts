import { officeLimits } from '@patchbay/shared-api/rules';
import { wallClock } from '@patchbay/shared-routing';
import { sql } from 'kysely';
import { lockOwned, type OwnedKey } from '../../business/lockOwned';
import type { Tx } from '../../core/database/Database';
import { conflict } from '../../core/http/Problem';
import { defineResource } from '../../core/list/resource';
import { lockCustomer } from '../../customers/customers';
import { exitColumns } from '../exitColumns';
import { Schedule, type NewSchedule, type ScheduleChanges } from './schemas';

export const schedules = defineResource({
  name: 'Schedule',
  noun: 'schedule',
  schema: Schedule,
  source: (db) =>
    db
      .selectFrom('schedules')
      .select([
        'id',
        'created_at',
        'updated_at',
        'customer_id',
        'name',
        'code',
        'timezone',
        'hours',
        'holidays',
        'us_holidays',
      ])
      .select([
        sql`coalesce(closed_on = to_char(now() at time zone timezone, 'YYYY-MM-DD'), false)`.as('closed_now'),
        sql`shown_destination(open)`.as('open'),
        sql`shown_destination(closed)`.as('closed'),
        sql`shown_destination(holiday)`.as('holiday'),
      ]),
  defaultSort: 'name',
});

/** Returns its id. */
export async function addSchedule(tx: Tx, customer_id: string, schedule: NewSchedule): Promise<string> {
  const customer = await lockCustomer(tx, customer_id);
  const taken = await tx
    .selectFrom('schedules')
    .select('code')
    .where('customer_id', '=', customer_id)
    .execute();
  const code = Array.from({ length: officeLimits.schedules }, (_, index) => index + 1).find(
    (each) => !taken.some((other) => other.code === each),
  );
  if (!code) throw conflict(`A customer may have ${officeLimits.schedules} schedules.`);

  const { name, hours, open, closed, holiday, timezone = customer.timezone } = schedule;
  const { id } = await tx
    .insertInto('schedules')
    .values({
      ...settingsOf(schedule, timezone),
      ...(await exitColumns(tx, customer_id, { open, closed, holiday })),
      ...{ customer_id, code, timezone, name: name.trim(), hours: JSON.stringify(hours) },
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export async function changeSchedule(tx: Tx, key: OwnedKey, changes: ScheduleChanges): Promise<void> {
  const before = await lockOwned(tx, schedules, key);
  const { name, timezone, hours, open, closed, holiday, closed_now } = { ...before, ...changes };
  await tx
    .updateTable('schedules')
    .set({
      ...settingsOf(
        { ...changes, closed_now: closed_now === before.closed_now ? undefined : closed_now },
        timezone,
      ),
      ...(await exitColumns(tx, key.customer_id, { open, closed, holiday }, before)),
      ...{ timezone, name: name.trim(), hours: JSON.stringify(hours) },
    })
    .where('id', '=', key.id)
    .execute();
}

function settingsOf(
  { holidays, us_holidays, closed_now }: ScheduleChanges,
  timezone: string,
): { holidays?: string; us_holidays?: string[]; closed_on?: string | null } {
  return {
    holidays: holidays && JSON.stringify(holidays.toSorted((a, b) => a.date.localeCompare(b.date))),
    us_holidays,
    ...(closed_now !== undefined && { closed_on: closed_now ? wallClock(timezone, Date.now()).date : null }),
  };
}
