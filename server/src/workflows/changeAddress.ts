import type { Tx } from '../core/database/Database';
import type { Row } from '../core/list/resource';
import {
  checkE911Address,
  getAddress,
  updateAddress,
  type AddressKey,
} from '../customers/addresses/addresses';
import type { addresses } from '../customers/addresses/resource';
import type { AddressChanges } from '../customers/addresses/schemas';
import { lockCustomer } from '../customers/customers';
import { moveDeviceAddress } from '../devices/updateDevice';
import { emergencyAddressFields } from '../numbers/carrier/Carrier';
import { enableE911, registerAgainAt } from '../numbers/e911';

/** Changes an address, and has the carrier told, so that responders are not sent to the old one. */
export async function changeAddress(
  tx: Tx,
  key: AddressKey,
  changes: AddressChanges,
): Promise<Row<typeof addresses>> {
  const { before, after } = await updateAddress(tx, key, changes);
  if (emergencyAddressFields.some((field) => before[field] !== after[field])) await registerAgainAt(tx, key);
  return after;
}

/** Sends responders to another of the customer's addresses, for every number and phone at this one. */
export async function moveEmergencyAddress(
  tx: Tx,
  from: AddressKey,
  toId: string,
): Promise<Row<typeof addresses>> {
  const to = { ...from, address_id: toId };
  await lockCustomer(tx, from.customer_id);
  await getAddress(tx, from);
  await checkE911Address(tx, to);
  const numbers = await tx
    .selectFrom('phone_numbers')
    .select('id')
    .where('customer_id', '=', from.customer_id)
    .where('e911address_id', '=', from.address_id)
    .where('e911enabled', '=', true)
    .orderBy('id')
    .execute();
  for (const { id } of numbers) await enableE911(tx, id, to);
  // A line without a number borrows one that is registered where its phone is, or where its last number was.
  await moveDeviceAddress(tx, from, toId);
  await tx
    .updateTable('former_line_addresses')
    .set({ address_id: toId })
    .where('address_id', '=', from.address_id)
    .execute();
  return getAddress(tx, to);
}
