import { officeRights, weekdays } from '@patchbay/shared-api/rules';
import type { OpeningHours } from '@patchbay/shared-routing';
import { sql } from 'kysely';
import { changeLocation } from '../business/locations';
import type { CallEvent } from '../calls/events';
import type { Tx } from '../core/database/Database';
import type { Pins } from '../core/Pins';
import { updateCustomer } from '../customers/customers';
import { addEntry } from '../extensions/dialPlan';
import { createUser } from '../identity/users';
import { createLines } from '../lines/lines';
import { assignNumber } from '../numbers/assign';
import { recordNumbers } from '../numbers/purchase';
import { changeMenu } from '../office/menus/menus';
import { setPrompt } from '../office/menus/prompts';
import { setUpOffice } from '../office/setUpOffice';
import { accounts } from './accounts';
import { officeCalls } from './calls/officeCalls';
import type { Inventor } from './Inventor';
import { voiceWav } from './media';

const schedule = {
  timezone: 'America/Chicago',
  hours: weekdays.slice(0, 5).map((day) => ({ day, from: '08:00', to: '17:00' })),
  us_holidays: ['new_year', 'memorial', 'independence', 'labor', 'thanksgiving', 'christmas'],
  holidays: [],
  closed_on: null,
} satisfies OpeningHours;

/** Gives the business that has the most extensions a main number with a whole call flow, and an administrator. Returns the events of its calls. */
export async function seedOffice(
  tx: Tx,
  pins: Pins,
  inventor: Inventor,
  now: number,
  password_hash: string,
): Promise<CallEvent[]> {
  const { customer_id, location_id, seats } = await tx
    .selectFrom('extensions')
    .select(['customer_id', 'location_id'])
    .select(
      sql<
        { id: string; line: string }[]
      >`json_agg(json_build_object('id', id, 'line', phone_line_id) order by extension)`.as('seats'),
    )
    .where('kind', '=', 'line')
    .groupBy(['customer_id', 'location_id'])
    .orderBy(sql`count(*) desc, max(created_at) desc`)
    .$narrowType<{ location_id: string }>()
    .executeTakeFirstOrThrow();
  const main = inventor.stockNumber();
  const [number_id = ''] = await recordNumbers(tx, [main], 'reseller_inventory');
  await assignNumber(tx, number_id, { customer_id }, new Date(now));
  await changeLocation(tx, { customer_id, id: location_id }, { number_id, emergency_number_id: number_id });

  const [breakRoom = ''] = await createLines(tx, pins, [
    { customer_id, primary_number_id: null, mode: 'voice' },
  ]);
  const entry = await addEntry(tx, customer_id, 'line', {
    extension: '120',
    display_name: 'Break Room',
    phone_line_id: breakRoom,
  });
  await tx.updateTable('extensions').set({ location_id }).where('id', '=', entry).execute();

  await updateCustomer(tx, customer_id, { office_rights: [...officeRights], portal_access: true });
  await createUser(tx, {
    ...accounts.manager,
    password_hash,
    customer_id,
    is_business_user: true,
    is_office_admin: true,
  });

  const members = seats.slice(0, 2);
  const made = await setUpOffice(tx, pins, customer_id, {
    number_id,
    hours: schedule.hours,
    us_holidays: schedule.us_holidays,
    member_ids: members.map(({ id }) => id),
    has_queue: true,
    names: { schedule: 'Office hours', menu: 'Main menu', group: 'Appointments', mailbox: 'Office mailbox' },
  });
  const colleague = seats.at(-1)?.line ?? '';
  await changeMenu(
    tx,
    { customer_id, id: made.menu_id },
    {
      keys: {
        1: { type: 'queue', id: made.ring_group_id },
        2: { type: 'line', id: colleague },
        3: { type: 'voicemail', id: made.mailbox_id },
      },
    },
  );
  await setPrompt(tx, made.menu_id, voiceWav(6, 'menu'));
  return officeCalls(
    {
      ...made,
      schedule,
      customer_id,
      number: main.phone_number,
      members: members.map(({ line }) => line),
      colleague,
    },
    now,
  );
}
