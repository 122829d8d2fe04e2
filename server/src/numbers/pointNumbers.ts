import { isDeepStrictEqual } from 'node:util';
import type { Tx } from '../core/database/Database';
import { conflict, invalid } from '../core/http/Problem';
import { get } from '../core/list/read';
import { checkedExit } from '../destinations/destinations';
import type { Destination } from '../destinations/schema';
import { lockNumber, type LockedNumber } from './lock';
import { phoneNumbers } from './resource';

interface Extension {
  id: string;
  customer_id: string;
}

/**
 * Makes exactly these numbers lead to a ring group or a bridge. A virtual number leaves its line. Refusals name the
 * field `number_ids`. Hold the customer's lock.
 */
export async function pointNumbers(tx: Tx, extension: Extension, numberIds: string[]): Promise<void> {
  for (const id of numberIds) {
    const number = await lockOwnNumber(tx, extension.customer_id, id, {
      number_ids: "Each must be one of this customer's numbers.",
    });
    const obstacle = outOfService(number) ?? obstacleTo(extension, number);
    if (obstacle) throw conflict(obstacle, 'number_ids');
    await tx
      .updateTable('phone_numbers')
      .set({ extension_id: extension.id, phone_line_id: null, usage: 'unassigned' })
      .where('id', '=', id)
      .execute();
  }
  await tx
    .updateTable('phone_numbers')
    .set({ extension_id: null })
    .where('extension_id', '=', extension.id)
    .$if(numberIds.length > 0, (query) => query.where('id', 'not in', numberIds))
    .execute();
}

/**
 * A line's primary number stays on it. Any other moves to the line or the extension that it is to lead to, or leaves the
 * one that it had. Hold the number and its customer.
 */
export async function pointNumber(tx: Tx, number: LockedNumber, given: Destination | null): Promise<void> {
  const { id, customer_id, phone_line_id: ownLineId } = number;
  if (isDeepStrictEqual(given, (await get(tx, phoneNumbers, id)).destination)) return;
  const obstacle = outOfService(number);
  if (obstacle || !customer_id)
    throw conflict(obstacle ?? `${number.number_display} is not in service.`, 'destination');
  const to = given && (await checkedExit(tx, customer_id, 'destination', given));
  if (to?.number === `+${number.number}`)
    throw invalid({ destination: 'This is the same number, so calls would loop.' });

  const lineId = to?.type === 'line' ? await lineOf(tx, to) : null;
  const update = tx.updateTable('phone_numbers').where('id', '=', id);
  const destination = to && JSON.stringify(to);
  if (number.usage === 'primary_number')
    return void (await update.set({ destination: lineId === ownLineId ? null : destination }).execute());

  const extension_id = to?.type === 'ring_group' || to?.type === 'bridge' ? to.id : null;
  await update
    .set({
      phone_line_id: lineId,
      usage: lineId ? 'virtual_number' : 'unassigned',
      extension_id,
      destination: lineId || extension_id ? null : destination,
    })
    .execute();
}

/** Another customer's number gets the same refusal as one that does not exist. */
export async function lockOwnNumber(
  tx: Tx,
  customerId: string,
  id: string,
  refusal: Record<string, string>,
): Promise<LockedNumber> {
  const number = await lockNumber(tx, id, () => invalid(refusal));
  if (number.customer_id !== customerId) throw invalid(refusal);
  return number;
}

async function lineOf(tx: Tx, { id, extension_id = '' }: Destination): Promise<string | null> {
  if (id) return id;
  const entry = await tx
    .selectFrom('extensions')
    .select('phone_line_id')
    .where('id', '=', extension_id)
    .executeTakeFirst();
  return entry?.phone_line_id ?? null;
}

export function outOfService({ type, status, number_display: shown }: LockedNumber): string | undefined {
  if (type === 'external') return `${shown} is an external number, which serves only as a caller id.`;
  return status === 'enabled' || status === 'disabled' ? undefined : `${shown} is not in service.`;
}

function obstacleTo(
  { id }: Extension,
  { usage, extension_id, number_display: shown }: LockedNumber,
): string | undefined {
  if (usage === 'primary_number')
    return `${shown} is its line's primary number. Make another number primary first.`;
  return extension_id && extension_id !== id
    ? `${shown} already leads to another ring group or bridge.`
    : undefined;
}

/** A line's numbers stay its customer's, and lead nowhere. Hold the customer's lock. */
export async function takeNumbersOff(tx: Tx, lineId: string): Promise<void> {
  await tx
    .updateTable('phone_numbers')
    .set({ phone_line_id: null, usage: 'unassigned' })
    .where('phone_line_id', '=', lineId)
    .execute();
}
