// The numbers of a location, which its seats show that have none of their own.
import type { Tx } from '../core/database/Database';
import { explain } from '../core/database/violations';
import { conflict, invalid } from '../core/http/Problem';
import { enableE911 } from '../numbers/e911';
import type { LockedNumber } from '../numbers/lock';
import { lockOwnNumber, outOfService } from '../numbers/pointNumbers';
import type { OwnedKey } from './lockOwned';
import type { LocationChanges } from './schemas';

type Numbers = Pick<LocationChanges, 'address_id' | 'number_id' | 'emergency_number_id'>;

const field = 'emergency_number_id';

const explainViolation = explain({
  one_location_per_emergency_number: () => conflict("This is another location's emergency number.", field),
});

/** The emergency number is registered at the location's address, and follows it. Hold the customer's lock. */
export async function giveNumbers(
  tx: Tx,
  { id, customer_id }: OwnedKey,
  given: Numbers,
  before: Numbers = {},
): Promise<void> {
  const { address_id, number_id = null, emergency_number_id = null } = given;
  if (number_id && number_id !== before.number_id) await lockOwn(tx, customer_id, number_id, 'number_id');
  const emergency = emergency_number_id && (await lockOwn(tx, customer_id, emergency_number_id, field));
  await tx
    .updateTable('locations')
    .set({ number_id, emergency_number_id })
    .where('id', '=', id)
    .execute()
    .catch(explainViolation);
  if (!emergency) return;

  if (!address_id) throw invalid({ address_id: 'An emergency number needs an address.' });
  const isThere = emergency.e911address_id === address_id;
  if (!isThere && emergency.usage === 'primary_number' && emergency.e911address_id)
    throw conflict(
      `${emergency.number_display} is a line's primary number, and is registered at another address.`,
      field,
    );
  // Saving again is how a failure is tried again.
  if (!isThere || emergency.e911_status === 'failed')
    await enableE911(tx, emergency.id, { customer_id, address_id });
}

async function lockOwn(tx: Tx, customerId: string, id: string, name: string): Promise<LockedNumber> {
  const number = await lockOwnNumber(tx, customerId, id, {
    [name]: "Must be one of this customer's numbers.",
  });
  const obstacle = (name === field || number.type !== 'external') && outOfService(number);
  if (obstacle) throw conflict(obstacle, name);
  return number;
}
