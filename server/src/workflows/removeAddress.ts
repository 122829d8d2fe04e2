import type { Tx } from '../core/database/Database';
import { deleteAddress, type AddressKey } from '../customers/addresses/addresses';
import { moveDeviceAddress } from '../devices/updateDevice';

/** A device's address is only informational, so unlike a number's it does not stand in the way. */
export async function removeAddress(tx: Tx, key: AddressKey): Promise<void> {
  await deleteAddress(tx, key);
  await moveDeviceAddress(tx, key, null);
}
