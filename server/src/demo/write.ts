// Writes invented data through the functions that the API uses, so that it obeys the same rules. Each statement
// costs the embedded database a millisecond or two, so whatever can go in a batch does.
import type { Tx } from '../core/database/Database';
import type { Pins } from '../core/Pins';
import { createAddress } from '../customers/addresses/addresses';
import { createCustomer } from '../customers/customers';
import { createDevices } from '../devices/devices';
import { createLine } from '../lines/lines';
import { recordNumber } from '../numbers/purchase';
import { backdateSightings } from './backdate';
import type { InventedCustomer, InventedDevice } from './Inventor';
import { lineName } from './lineNames';

/** Returns the customers' ids, in the same order. */
export async function writeCustomers(tx: Tx, pins: Pins, customers: InventedCustomer[]): Promise<string[]> {
  const devices = customers.flatMap(({ lines }) => lines.flatMap(({ device }) => device ?? []));
  const firstPorts = await firstPortsOf(tx, await writeDevices(tx, devices));
  const portsOf = (device: InventedDevice | undefined): string[] =>
    firstPorts.filter(({ mac }) => mac === device?.mac).map(({ id }) => id);

  const ids = [];
  for (const { profile, addresses, lines } of customers) {
    const { id } = await createCustomer(tx, profile);
    ids.push(id);
    const addressIds = [];
    for (const address of addresses) addressIds.push((await createAddress(tx, id, address)).id);
    for (const [index, { settings, number, hasE911, device }] of lines.entries()) {
      await createLine(tx, pins, id, {
        ...settings,
        name: lineName(profile.type, settings.mode, index),
        primary_number_id: await recordNumber(tx, number, 'reseller_inventory'),
        ports: portsOf(device),
        e911address_id: hasE911 ? addressIds[0] : undefined,
      });
    }
  }
  await backdateSightings(
    tx,
    devices.flatMap((device) => portsOf(device).map((port_id) => ({ port_id, ip: device.ip }))),
  );
  return ids;
}

/** Adds devices to inventory, and returns their ids. */
export async function writeDevices(tx: Tx, devices: InventedDevice[]): Promise<string[]> {
  const batches = new Map<string, Omit<InventedDevice, 'mac'> & { macs: string[] }>();
  for (const { model, byod, comment, mac } of devices) {
    const key = [model, byod, comment].join();
    batches.set(key, { model, byod, comment, macs: [...(batches.get(key)?.macs ?? []), mac] });
  }

  const ids = [];
  for (const { model, ...batch } of batches.values()) {
    const { id } = await tx
      .selectFrom('device_models')
      .select('id')
      .where('model_name', '=', model)
      .executeTakeFirstOrThrow();
    ids.push(...(await createDevices(tx, { ...batch, model_id: id })));
  }
  return ids;
}

function firstPortsOf(tx: Tx, deviceIds: string[]): Promise<{ id: string; mac: string }[]> {
  return tx
    .selectFrom('ports')
    .innerJoin('devices', 'devices.id', 'ports.device_id')
    .select(['ports.id', 'mac'])
    .where('device_id', 'in', deviceIds)
    .where('port_number', '=', 1)
    .execute();
}
