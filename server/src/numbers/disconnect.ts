import type { Tx } from '../core/database/Database';
import { endOfAging } from './aging';
import { setCallerName } from './callerName';
import { disableE911 } from './e911';
import { endAssignment } from './history';
import type { LockedNumber } from './lock';

/**
 * Takes a number from its customer, with everything that names them, and lets it age in inventory. An external
 * number was never the partner's, so it is deleted instead. Hold the customer's lock.
 */
export async function disconnect(tx: Tx, number: LockedNumber, now: Date): Promise<void> {
  const { id, type } = number;
  await rememberLineAddress(tx, number);
  await disableE911(tx, id);
  await setCallerName(tx, number, null);
  await tx
    .updateTable('phone_numbers')
    .set({
      customer_id: null,
      phone_line_id: null,
      usage: 'unassigned',
      friendly_name: null,
      ...(type === 'external'
        ? { status: 'deleted' }
        : { status: 'reseller_inventory', aging_until: endOfAging(now) }),
    })
    .where('id', '=', id)
    .execute();
  await endAssignment(tx, id, now);
}

/** A line that loses its primary number has not moved, so 911 can be shown another that is registered there. */
export async function rememberLineAddress(tx: Tx, number: LockedNumber): Promise<void> {
  const { usage, phone_line_id, customer_id, e911address_id: address_id } = number;
  if (usage !== 'primary_number' || !phone_line_id || !customer_id) return;
  await tx.deleteFrom('former_line_addresses').where('phone_line_id', '=', phone_line_id).execute();
  if (address_id)
    await tx.insertInto('former_line_addresses').values({ phone_line_id, customer_id, address_id }).execute();
}

/** Disconnects all of a customer's numbers, which frees their lines for deletion. Hold the customer's lock. */
export async function disconnectCustomerNumbers(tx: Tx, customerId: string, now: Date): Promise<void> {
  const numbers = await tx
    .selectFrom('phone_numbers')
    .selectAll()
    .where('customer_id', '=', customerId)
    .forNoKeyUpdate()
    .execute();
  for (const number of numbers) await disconnect(tx, number, now);
}
