import { limits } from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import type { Tx } from '../core/database/Database';
import { conflict } from '../core/http/Problem';
import type { Pins } from '../core/Pins';
import { id, object, partial, text } from '../core/schema';
import { lockCustomer } from '../customers/customers';
import { createRingGroup } from '../extensions/ringGroups';
import { lockOwnNumber, outOfService, pointNumber } from '../numbers/pointNumbers';
import { addMailbox, NewMailbox } from './mailboxes/mailboxes';
import { addMenu } from './menus/menus';
import { addSchedule } from './schedules/schedules';
import { Hours, UsHolidays } from './schedules/schemas';

/** It may be given a number. */
const name = text(limits.name - 3);

export const NewOffice = object({
  number_id: { ...id(), description: 'The main number' },
  hours: Hours,
  member_ids: Type.Array(id(), {
    minItems: 1,
    maxItems: 50,
    uniqueItems: true,
    description: 'The line extensions that answer',
  }),
  ...partial({
    us_holidays: UsHolidays,
    has_queue: Type.Boolean({
      description: 'Callers wait their turn. Otherwise they ring once, and leave a message',
    }),
    emails: NewMailbox.properties.emails,
    names: object({ schedule: name, menu: name, group: name, mailbox: name }),
  }).properties,
});

export const Office = object({ schedule_id: id(), menu_id: id(), ring_group_id: id(), mailbox_id: id() });

const usualNames = {
  schedule: 'Office hours',
  menu: 'Main menu',
  group: 'Front desk',
  mailbox: 'Office mailbox',
};

/** While open, a menu offers the group on 1 and the mailbox on 2. While closed, callers leave a message. */
export async function setUpOffice(
  tx: Tx,
  pins: Pins,
  customer_id: string,
  {
    number_id,
    hours,
    us_holidays,
    member_ids,
    has_queue,
    emails,
    names: wanted = usualNames,
  }: Static<typeof NewOffice>,
): Promise<Static<typeof Office>> {
  await lockCustomer(tx, customer_id);
  const number = await lockOwnNumber(tx, customer_id, number_id, {
    number_id: "Must be one of this customer's numbers.",
  });
  const obstacle = outOfService(number);
  if (obstacle) throw conflict(obstacle, 'number_id');

  const names = await distinctNames(tx, customer_id, wanted);
  const mailbox_id = await addMailbox(tx, pins, customer_id, {
    name: names.mailbox,
    extension: await freeExtension(tx, customer_id, 800),
    member_ids,
    emails,
  });
  const message = { type: 'voicemail', id: mailbox_id } as const;
  const { id: ring_group_id } = await createRingGroup(tx, customer_id, {
    display_name: names.group,
    extension: await freeExtension(tx, customer_id, 600),
    strategy: has_queue ? 'queue' : 'all',
    member_ids,
    fallback_destination: message,
  });
  const group = { type: 'ring_group', id: ring_group_id } as const;
  const menu = {
    name: names.menu,
    keys: { 1: group, 2: message },
    no_choice: group,
    dial_extensions: true,
    repeats: 1,
  };
  const menu_id = await addMenu(tx, customer_id, menu);
  const open = { type: 'menu', id: menu_id } as const;
  const schedule_id = await addSchedule(tx, customer_id, {
    name: names.schedule,
    hours,
    us_holidays,
    open,
    closed: message,
  });
  await pointNumber(tx, number, { type: 'schedule', id: schedule_id });
  return { schedule_id, menu_id, ring_group_id, mailbox_id };
}

/** A second office's are numbered, so that lists tell them from the first's. */
async function distinctNames(
  tx: Tx,
  customerId: string,
  names: typeof usualNames,
): Promise<typeof usualNames> {
  const taken = await tx
    .selectFrom('schedules')
    .select('name')
    .where('customer_id', '=', customerId)
    .execute();
  let suffix = '';
  for (let count = 2; taken.some(({ name }) => name === names.schedule + suffix); count++)
    suffix = ` ${count}`;
  const { schedule, menu, group, mailbox } = names;
  return {
    schedule: schedule + suffix,
    menu: menu + suffix,
    group: group + suffix,
    mailbox: mailbox + suffix,
  };
}

/** Never one such as 611, which would take a service code from the office. */
async function freeExtension(tx: Tx, customerId: string, from: number): Promise<string> {
  const taken = await tx
    .selectFrom('extensions')
    .select('extension')
    .where('customer_id', '=', customerId)
    .execute();
  const used = new Set(taken.map(({ extension }) => extension));
  let keys = from;
  while (used.has(String(keys)) || keys % 100 === 11) keys = keys === from + 99 ? from * 10 : keys + 1;
  return String(keys);
}
