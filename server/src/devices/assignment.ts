// Whose a device is. Rows are locked in one order everywhere: customer, device, port.
import { formatMac } from '@patchbay/shared-api/rules';
import { sql, type Selectable } from 'kysely';
import type { Tx } from '../core/database/Database';
import type { Devices } from '../core/database/tables.generated';
import { conflict, invalid, notFound } from '../core/http/Problem';
import { lockCustomer } from '../customers/customers';
import { lockPortsOf } from './ports';

export type StoredDevice = Selectable<Devices>;

/** Holds a device until the transaction ends. One that was removed can still be read, but not changed. */
export async function lockDevice(tx: Tx, id: string): Promise<StoredDevice> {
  const device = await tx
    .selectFrom('devices')
    .selectAll()
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirstOrThrow(() => notFound('device'));
  if (device.status === 'deleted') throw conflict(`Device ${formatMac(device.mac)} has been removed.`);
  return device;
}

/** Holds a device and the customer who has it, if any, for a change that ties it to something of theirs. */
export async function lockDeviceAndOwner(tx: Tx, id: string): Promise<StoredDevice> {
  const seen = await ownerOf(tx, id);
  if (seen) await lockCustomer(tx, seen, () => conflict('Its customer has just been deleted.'));
  const device = await lockDevice(tx, id);
  if (device.customer_id !== null && device.customer_id !== seen) {
    throw conflict(`Someone else has just assigned device ${formatMac(device.mac)}.`);
  }
  return device;
}

async function ownerOf(tx: Tx, id: string): Promise<string | null> {
  const { customer_id } = await tx
    .selectFrom('devices')
    .select('customer_id')
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('device'));
  return customer_id;
}

/** Holds the customer who is to get a device. An unknown device is the graver fault, so it is reported first. */
export async function lockRecipient(tx: Tx, deviceId: string, customerId: string): Promise<void> {
  await ownerOf(tx, deviceId);
  await lockCustomer(tx, customerId, () => invalid({ customer_id: 'No such customer.' }));
}

/** Gives a customer a device from inventory. Unlike a move, it never takes one from someone else. */
export async function assignDevice(tx: Tx, id: string, customerId: string): Promise<void> {
  await lockRecipient(tx, id, customerId);
  const { mac, customer_id } = await lockDevice(tx, id);
  if (customer_id === customerId) return;
  if (customer_id) throw conflict(`Device ${formatMac(mac)} belongs to another customer.`);
  await handOver(tx, [id], customerId);
}

/** Returns a customer's devices to inventory, except their own, which leave with them. The caller holds the customer. */
export async function unassignCustomerDevices(tx: Tx, customerId: string): Promise<void> {
  const held = await tx
    .selectFrom('devices')
    .select(['id', 'byod'])
    .where('customer_id', '=', customerId)
    .orderBy('id')
    .forUpdate()
    .execute();
  await handOver(
    tx,
    held.filter(({ byod }) => !byod).map(({ id }) => id),
    null,
  );
  for (const { id } of held.filter(({ byod }) => byod)) await removeDevice(tx, id);
}

/** Gives locked devices to a customer, or with null to inventory. Neither ports nor address go with them. */
export async function handOver(tx: Tx, ids: string[], customer_id: string | null): Promise<void> {
  if (ids.length === 0) return;
  await resetPorts(tx, ids);
  await tx
    .updateTable('devices')
    .set({ customer_id, e911address_id: null, status: customer_id ? 'enabled' : 'unassigned' })
    .where('id', 'in', ids)
    .execute();
}

/** Removes a device, which frees its lines and its MAC. Its record stays, for the history that names it. */
export async function removeDevice(tx: Tx, id: string): Promise<void> {
  await lockDevice(tx, id);
  await resetPorts(tx, [id]);
  await tx
    .updateTable('devices')
    .set({ customer_id: null, e911address_id: null, status: 'deleted' })
    .where('id', '=', id)
    .execute();
}

/** A port that loses its line loses its credentials with it: the table's trigger sees to that. */
async function resetPorts(tx: Tx, deviceIds: string[]): Promise<void> {
  await lockPortsOf(tx, deviceIds);
  await sql`
    update ports
       set status = 'available', phone_line_id = null, customer_id = null, sip_codecs = models.codecs,
           sip_transport = default, sip_expires = default, custom_settings = default
      from devices join device_models as models on models.id = devices.model_id
     where devices.id = ports.device_id and devices.id = any(${deviceIds})`.execute(tx);
}
