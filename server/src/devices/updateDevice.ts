import { settingsOf } from '@patchbay/shared-api/rules';
import type { Tx } from '../core/database/Database';
import { conflict, invalid } from '../core/http/Problem';
import { get } from '../core/list/read';
import { checkE911Address, type AddressKey } from '../customers/addresses/addresses';
import { handOver, lockDevice, lockDeviceAndOwner, lockRecipient } from './assignment';
import { lockPortsOf } from './ports';
import { devices } from './resource';
import type { DeviceChanges } from './schemas';
import { changeOverrides } from './settings';

export async function updateDevice(tx: Tx, id: string, changes: DeviceChanges): Promise<void> {
  const { customer_id, status, labels, custom_settings, ...plain } = changes;
  const recipient = recipientOf({ customer_id, status });
  if (recipient) await lockRecipient(tx, id, recipient);
  const address_id = changes.e911address_id;
  const { customer_id: owner } = await (address_id && !recipient ? lockDeviceAndOwner : lockDevice)(tx, id);
  if (recipient !== undefined && recipient !== owner) await handOver(tx, [id], recipient);

  const device = await get(tx, devices, id);
  if (status !== undefined && status !== 'unassigned' && device.customer_id === null) {
    throw conflict('Assign the device to a customer first.', 'status');
  }
  if (address_id) {
    if (!device.customer_id) throw conflict('Assign the device to a customer first.', 'e911address_id');
    await checkE911Address(tx, { customer_id: device.customer_id, address_id });
  }
  const overrides =
    custom_settings === undefined
      ? device.custom_settings
      : changeOverrides(settingsOf(device.model_name, 'device'), device.custom_settings, custom_settings);
  await tx
    .updateTable('devices')
    .set({
      ...plain,
      status,
      labels: labels && JSON.stringify(labels),
      custom_settings: JSON.stringify(overrides),
    })
    .where('id', '=', id)
    .execute();
  if (status === 'disabled') {
    await lockPortsOf(tx, [id]);
    await tx.updateTable('ports').set({ registered_until: null }).where('device_id', '=', id).execute();
  }
}

/** Places the phones at one address at another, or nowhere. Hold the customer's lock. */
export async function moveDeviceAddress(
  tx: Tx,
  { customer_id, address_id }: AddressKey,
  toId: string | null,
): Promise<void> {
  await tx
    .updateTable('devices')
    .set({ e911address_id: toId })
    .where('customer_id', '=', customer_id)
    .where('e911address_id', '=', address_id)
    .execute();
}

/** Who is to have the device: a customer, null for inventory, or undefined for whoever has it now. */
function recipientOf({ customer_id, status }: DeviceChanges): string | null | undefined {
  const named = customer_id === 'remove' ? null : customer_id;
  if (status !== 'unassigned') return named;
  if (named) throw invalid({ status: 'A device that has a customer cannot be unassigned.' });
  return null;
}
