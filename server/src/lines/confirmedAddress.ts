import { addressLines } from '@patchbay/shared-api/rules';
import type { Db } from '../core/database/Database';
import type { Line } from './lock';

/** Responders go by the number that is shown, which for a line without a primary one is another at its address. */
export async function confirmedAddressOf(
  db: Db,
  { customer_id, emergency_number }: Line,
): Promise<string | undefined> {
  const place = await db
    .selectFrom('phone_numbers as shown')
    .innerJoin('addresses', 'addresses.id', 'shown.e911address_id')
    .selectAll('addresses')
    .where('shown.customer_id', '=', customer_id)
    .where('number', '=', emergency_number)
    .where('e911_status', '=', 'active')
    .executeTakeFirst();
  return place && addressLines(place).join(', ');
}
