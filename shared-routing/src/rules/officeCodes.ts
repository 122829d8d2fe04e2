// What a phone does to its own office by dialing a code. Everything here is found through the line's own customer.
import { officeCodes, officeLimits, parkCode, parkSlots } from '@patchbay/shared-api/rules';
import type { Office, RoutingLine, World } from '../directory';
import type { OfficeChange } from '../plan';
import { reject, sip, type Flow } from './flow';
import { isClosedToday, wallClock } from './hours';
import { isBoxOn } from './voicemail';

/** How long a parked call waits before it rings whoever parked it. */
const parkSeconds = 120;

interface Dialing extends World {
  line: RoutingLine;
  office: Office;
  /** What follows the code. */
  digits: string;
}

type Action = (dialing: Dialing) => Flow | undefined;

const actions: [code: string, action: Action][] = [
  [officeCodes.pickUp, pickUp],
  [officeCodes.pickUpAny, pickUpAny],
  [officeCodes.sharedMailbox, openSharedMailbox],
  [officeCodes.signIn, (dialing) => signInOrOut(dialing, true)],
  [officeCodes.signOut, (dialing) => signInOrOut(dialing, false)],
  [officeCodes.closeToday, closeOrReopen],
  [officeCodes.recordPrompt, recordPrompt],
];

/** Undefined unless the keys are a code that names something. */
export function officeCode(world: World, line: RoutingLine, keys: string): Flow | undefined {
  const slot = parkSlots.find((each) => parkCode(each) === keys);
  if (slot)
    return {
      step: { type: 'unpark', reason: 'dialed', line_id: line.id, customer_id: line.customer.id, slot },
    };
  if (keys === officeCodes.park) return park(line, keys);

  const [code = '', action] = actions.find(([known]) => keys.startsWith(known)) ?? [];
  const office = action && world.directory.office(line.customer.id);
  return office && action({ ...world, line, office, digits: keys.slice(code.length) });
}

/** Undefined unless the keys name a slot, or the lot. */
export function park({ id: line_id, customer }: RoutingLine, keys: string): Flow | undefined {
  const slots = parkSlots.filter((slot) => keys === officeCodes.park || keys === parkCode(slot));
  if (slots.length === 0) return undefined;
  return {
    step: { type: 'park', reason: 'dialed', line_id, customer_id: customer.id, slots, max_s: parkSeconds },
  };
}

export function colleagueAt(
  { directory }: World,
  line: RoutingLine,
  extension: string,
): RoutingLine | undefined {
  const found = /^\d+$/.test(extension) ? directory.extension(line.customer.id, extension) : undefined;
  return found?.type === 'line' && found.id ? directory.line(found.id) : undefined;
}

function pickUp(dialing: Dialing): Flow | undefined {
  const { line, live, digits } = dialing;
  const colleague = colleagueAt(dialing, line, digits);
  return (
    colleague &&
    answerFor(line, live.ringing(line.customer.id).includes(colleague.id) ? colleague : undefined)
  );
}

/** A location is a pickup group, and so are the lines that are at none. */
function pickUpAny({ line, live, directory, digits }: Dialing): Flow | undefined {
  if (digits) return undefined;
  const ringing = live.ringing(line.customer.id).flatMap((id) => directory.line(id) ?? []);
  return answerFor(
    line,
    ringing.find(
      ({ customer, extension, location }) =>
        customer.id === line.customer.id && extension && location?.id === line.location?.id,
    ),
  );
}

function answerFor({ id: line_id }: RoutingLine, colleague: RoutingLine | undefined): Flow {
  return colleague
    ? { step: { type: 'pickup', reason: 'dialed', line_id, accounts: colleague.accounts } }
    : reject(line_id, 'nothing_ringing', sip.notFound);
}

function openSharedMailbox(dialing: Dialing): Flow | undefined {
  const box = colleagueAt(dialing, dialing.line, dialing.digits);
  if (!box || !isBoxOn(box) || !dialing.office.shared_mailboxes.some(({ line_id }) => line_id === box.id))
    return undefined;
  return {
    step: { type: 'mailbox', reason: 'dialed', line_id: box.id, skip_pin: box.voicemail.skip_checkpin },
  };
}

/** Without an extension, of every queue that the line is in. */
function signInOrOut({ line, office, directory, digits }: Dialing, is_signed_in: boolean): Flow | undefined {
  const queue_ids = office.queue_ids
    .flatMap((id) => directory.group(id) ?? [])
    .filter(
      ({ extension, member_line_ids }) =>
        member_line_ids.includes(line.id) && ['', extension].includes(digits),
    )
    .map(({ id }) => id);
  return queue_ids.length > 0 ? changing(line, { type: 'queues', queue_ids, is_signed_in }) : undefined;
}

/** An office that has one schedule need not name it. */
function closeOrReopen({ line, office, directory, digits, at }: Dialing): Flow | undefined {
  const [schedule, another] = office.schedule_ids
    .flatMap((id) => directory.schedule(id) ?? [])
    .filter(({ code }) => ['', String(code)].includes(digits));
  if (!schedule || another) return undefined;
  const closed_on = isClosedToday(schedule, at) ? null : wallClock(schedule.timezone, at).date;
  return changing(line, { type: 'schedule', schedule_id: schedule.id, closed_on });
}

function changing({ id: line_id }: RoutingLine, change: OfficeChange): Flow {
  return { step: { type: 'change', reason: 'dialed', line_id, change } };
}

function recordPrompt({ line, office, directory, digits: code, at }: Dialing): Flow | undefined {
  const menu = office.menu_ids
    .flatMap((id) => directory.menu(id) ?? [])
    .find(({ recording }) => recording?.code === code && at < Date.parse(recording.until));
  const max_s = officeLimits.promptSeconds;
  return (
    menu && {
      step: { type: 'record_prompt', reason: 'dialed', line_id: line.id, menu_id: menu.id, code, max_s },
    }
  );
}
