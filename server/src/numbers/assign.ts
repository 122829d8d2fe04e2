import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { rowsOf } from '../core/database/rowsOf';
import { conflict, invalid } from '../core/http/Problem';
import { lockCustomer } from '../customers/customers';
import { formerCustomerOf } from './aging';
import { enableE911 } from './e911';
import { beginAssignments } from './history';
import { lockNumber, lockNumbers, type LockedNumber } from './lock';
import type { Assignment } from './schemas';

type Placement = Pick<LockedNumber, 'phone_line_id' | 'usage'> & { customer_id: string };

interface Move {
  number: LockedNumber;
  placement: Placement;
}

/** Gives a number to a customer, or moves one of theirs onto, between or off their lines. */
export async function assignNumber(
  tx: Tx,
  numberId: string,
  assignment: Assignment,
  now: Date,
): Promise<void> {
  const { customer_id, phone_line_id = null } = assignment;
  await lockCustomer(tx, customer_id, () => invalid({ customer_id: 'No such customer.' }));
  if (phone_line_id) await checkLine(tx, customer_id, phone_line_id);
  const number = await lockNumber(tx, numberId);
  const placement = { customer_id, phone_line_id, usage: usageFor(number, assignment) };

  const obstacle = await obstacleTo(tx, placement, number, now);
  if (obstacle) throw conflict(obstacle);

  const isPromoted = placement.usage === 'primary_number' && number.usage !== 'primary_number';
  const address_id = isPromoted ? await demotePrimary(tx, phone_line_id) : null;
  await place(tx, [{ number, placement }], now);
  // A line's emergency address is its primary number's, and the line has not moved.
  if (address_id && address_id !== number.e911address_id)
    await enableE911(tx, number.id, { customer_id, address_id });
}

/**
 * Makes each number the primary of a line that has none. It may come from inventory, or be the customer's and
 * unused or virtual on another line. Refusals name the field `primary_number_id`. Hold the customers' locks.
 */
export async function givePrimaryNumbers(
  tx: Tx,
  lines: { id: string; customer_id: string; primary_number_id: string }[],
  now = new Date(),
): Promise<void> {
  const numberOf = await lockNumbers(
    tx,
    lines.map(({ primary_number_id }) => primary_number_id),
    () => invalid({ primary_number_id: 'No such phone number.' }),
  );
  const moves = lines.map(({ id, customer_id, primary_number_id }): Move => ({
    number: numberOf(primary_number_id),
    placement: { customer_id, phone_line_id: id, usage: 'primary_number' },
  }));
  const placed = new Map<string, Placement>();
  for (const { number, placement } of moves) {
    const obstacle =
      number.status === 'disabled'
        ? `${number.number_display} is disabled.`
        : await obstacleTo(tx, placement, { ...number, ...placed.get(number.id) }, now);
    if (obstacle) throw conflict(obstacle, 'primary_number_id');
    placed.set(number.id, placement);
  }
  await place(tx, moves, now);
}

async function checkLine(tx: Tx, customerId: string, lineId: string): Promise<void> {
  await tx
    .selectFrom('phone_lines')
    .select('id')
    .where('id', '=', lineId)
    .where('customer_id', '=', customerId)
    .executeTakeFirstOrThrow(() => invalid({ phone_line_id: "Must be one of this customer's lines." }));
}

function usageFor(number: LockedNumber, { phone_line_id, usage }: Assignment): Placement['usage'] {
  if (!phone_line_id) {
    if (usage && usage !== 'unassigned')
      throw invalid({ phone_line_id: 'A primary or virtual number needs a line.' });
    return 'unassigned';
  }
  if (usage === 'unassigned') throw invalid({ usage: 'A number on a line is either primary or virtual.' });
  return usage ?? (phone_line_id === number.phone_line_id ? number.usage : 'virtual_number');
}

/** Why the number cannot go there. */
async function obstacleTo(
  tx: Tx,
  placement: Placement,
  number: LockedNumber,
  now: Date,
): Promise<string | undefined> {
  const { status, type, usage, aging_until, customer_id, phone_line_id, number_display: shown } = number;
  if (status === 'pending' && number.port_order_id) return `${shown} is still being ported in.`;
  if (status === 'pending') return `${shown} is still waiting for the carrier.`;
  if (status === 'ported_out') return `${shown} has been ported out.`;
  if (number.port_order_id && customer_id === null)
    return `${shown} is being ported out. Cancel that order first.`;
  if (type === 'external' && placement.phone_line_id)
    return `${shown} is an external number, which serves only as a caller id.`;
  if (aging_until && now < aging_until && !(await wasLastWith(tx, number.id, placement.customer_id)))
    return `${shown} was disconnected, and is aging until ${aging_until.toISOString().slice(0, 16).replace('T', ' ')} UTC.`;
  if (customer_id !== null && customer_id !== placement.customer_id)
    return `${shown} belongs to another customer.`;

  // Taking it away would leave its line without incoming calls or an emergency address, and nobody warned.
  if (usage !== 'primary_number') return undefined;
  if (placement.phone_line_id && placement.phone_line_id !== phone_line_id)
    return `${shown} is already the primary number of another line.`;
  if (placement.usage !== 'primary_number')
    return `${shown} is its line's primary number. Make another number primary first.`;
  return undefined;
}

async function wasLastWith(tx: Tx, numberId: string, customerId: string): Promise<boolean> {
  const { former } = await tx
    .selectNoFrom(formerCustomerOf(sql.val(numberId)).as('former'))
    .executeTakeFirstOrThrow();
  return former === customerId;
}

/** Makes a line's primary number a virtual one, and returns the emergency address that it gave the line. */
async function demotePrimary(tx: Tx, lineId: string | null): Promise<string | null> {
  const demoted = await tx
    .updateTable('phone_numbers')
    .set({ usage: 'virtual_number' })
    .where('phone_line_id', '=', lineId)
    .where('usage', '=', 'primary_number')
    .returning('e911address_id')
    .executeTakeFirst();
  return demoted?.e911address_id ?? null;
}

async function place(tx: Tx, moves: Move[], now: Date): Promise<void> {
  const placed = moves.map(({ number: { id, customer_id, status, aging_until }, placement }) => ({
    id,
    ...placement,
    isFromInventory: customer_id === null,
    ...(customer_id === null ? { status: 'enabled' as const, aging_until: null } : { status, aging_until }),
  }));
  await tx
    .updateTable('phone_numbers')
    .from(rowsOf('phone_numbers', placed))
    .set(({ ref }) => ({
      customer_id: ref('given.customer_id'),
      phone_line_id: ref('given.phone_line_id'),
      usage: ref('given.usage'),
      status: ref('given.status'),
      aging_until: ref('given.aging_until'),
    }))
    .whereRef('phone_numbers.id', '=', 'given.id')
    .execute();
  await beginAssignments(
    tx,
    placed.filter(({ isFromInventory }) => isFromInventory),
    now,
  );
}
