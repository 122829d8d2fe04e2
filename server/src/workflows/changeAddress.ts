import type { Tx } from '../core/database/Database';
import type { Row } from '../core/list/resource';
import { updateAddress, type AddressKey } from '../customers/addresses/addresses';
import type { addresses } from '../customers/addresses/resource';
import type { AddressChanges } from '../customers/addresses/schemas';
import { emergencyAddressFields } from '../numbers/carrier/Carrier';
import { registerAgainAt } from '../numbers/e911';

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
