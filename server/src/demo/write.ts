// Writes invented data through the functions that the API uses, so that it obeys the same rules. Each statement
// costs the embedded database a millisecond or two, so whatever can go in a batch does.
import { randomUUID } from 'node:crypto';
import type { Tx } from '../core/database/Database';
import type { Pins } from '../core/Pins';
import { addCustomers } from '../customers/addCustomers';
import { addAddresses } from '../customers/addresses/addresses';
import { addDevices } from '../devices/devices';
import { createLines } from '../lines/lines';
import { recordNumbers } from '../numbers/purchase';
import { backdateSightings, spaceOutLines } from './backdate';
import type { InventedCustomer, InventedDevice } from './Inventor';
import { lineName } from './lineNames';

/** Returns the customers' ids, in the same order. */
export async function writeCustomers(tx: Tx, pins: Pins, customers: InventedCustomer[]): Promise<string[]> {
  const devices = customers.flatMap(({ lines }) => lines.flatMap(({ device }) => device ?? []));
  const firstPorts = await firstPortsOf(tx, await writeDevices(tx, devices));
  const portsOf = (device: InventedDevice | undefined): string[] =>
    firstPorts.filter(({ mac }) => mac === device?.mac).map(({ id }) => id);

  const ids = await addCustomers(
    tx,
    customers.map(({ profile }) => ({ profile })),
  );
  const stored = customers.map((customer, index) => ({ ...customer, customer_id: ids[index] ?? '' }));
  const addresses = stored.flatMap(({ addresses: own, customer_id }) =>
    own.map((address) => ({ ...address, id: randomUUID(), customer_id })),
  );
  await addAddresses(tx, addresses);
  const invented = stored.flatMap(({ lines, profile, customer_id }) =>
    lines.map((line, index) => ({
      ...line,
      customer_id,
      name: lineName(profile.type, line.settings.mode, index),
    })),
  );
  const numberIds = await recordNumbers(
    tx,
    invented.map(({ number }) => number),
    'reseller_inventory',
  );
  const lineIds = await createLines(
    tx,
    pins,
    invented.map(({ settings, customer_id, name, device, hasE911 }, index) => ({
      ...settings,
      customer_id,
      name,
      primary_number_id: numberIds[index] ?? '',
      ports: portsOf(device),
      e911address_id: hasE911
        ? addresses.find((address) => address.customer_id === customer_id)?.id
        : undefined,
    })),
  );
  await spaceOutLines(tx, lineIds);
  await backdateSightings(
    tx,
    devices.flatMap((device) => portsOf(device).map((port_id) => ({ port_id, ip: device.ip }))),
  );
  return ids;
}

/** Adds devices to inventory, and returns their ids. */
export async function writeDevices(tx: Tx, devices: InventedDevice[]): Promise<string[]> {
  const models = await tx.selectFrom('device_models').select(['id', 'model_name']).execute();
  const idOf = (name: string): string => models.find(({ model_name }) => model_name === name)?.id ?? '';
  return addDevices(
    tx,
    devices.map(({ model, mac, byod, comment }) => ({ model_id: idOf(model), mac, byod, comment })),
  );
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
