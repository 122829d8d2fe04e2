import { parseMac } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import type { Static } from 'typebox';
import type { Db, Tx } from '../core/database/Database';
import { explain } from '../core/database/violations';
import { conflict, invalid } from '../core/http/Problem';
import { count, list } from '../core/list/read';
import type { Row } from '../core/list/resource';
import { lockCustomers } from '../customers/customers';
import type { CustomerScope } from '../customers/schemas';
import { duplicateMacs, invalidMacs } from './macs';
import { devices } from './resource';
import type { DeviceStats, NewDevices } from './schemas';

const explainViolation = explain({
  devices_model_id_fkey: () => invalid({ model_id: 'No such device model.' }),
  one_live_device_per_mac: () =>
    conflict('Duplicate MAC detected: someone has just added one of these.', 'macs'),
});

type NewDevice = Omit<NewDevices, 'macs'> & { mac: string };

export function createDevices(tx: Tx, { macs, ...settings }: NewDevices): Promise<string[]> {
  return addDevices(
    tx,
    macs.map((mac) => ({ ...settings, mac })),
  );
}

/** Adds all of the devices or none, each with its model's ports, and returns their ids in the same order. */
export async function addDevices(tx: Tx, given: NewDevice[]): Promise<string[]> {
  if (given.length === 0) return [];
  await checkMacs(
    tx,
    given.map(({ mac }) => mac),
  );
  await lockCustomers(
    tx,
    given.flatMap(({ customer_id }) => customer_id ?? []),
    () => invalid({ customer_id: 'No such customer.' }),
  );

  const created = await tx
    .insertInto('devices')
    .values(
      given.map((device) => ({
        ...device,
        mac: parseMac(device.mac) ?? '',
        status: device.customer_id ? 'enabled' : 'unassigned',
      })),
    )
    .returning('id')
    .execute()
    .catch(explainViolation);
  const ids = created.map(({ id }) => id);
  await sql`
    insert into ports (device_id, port_number, sip_codecs)
    select devices.id, generate_series(1, total_ports), codecs
      from devices join device_models on device_models.id = model_id
     where devices.id = any(${ids})`.execute(tx);
  return ids;
}

/** The devices with these ids, in the same order. */
export async function devicesByIds(tx: Tx, ids: string[]): Promise<Row<typeof devices>[]> {
  const { data } = await list(tx, devices, { limit: ids.length }, { id: `in:${ids.join()}` });
  return data.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

async function checkMacs(tx: Tx, entries: string[]): Promise<void> {
  const malformed = invalidMacs(entries);
  if (malformed.length > 0) throw invalid({ macs: `Invalid MAC format: ${malformed.join(', ')}` });
  const duplicates = await duplicateMacs(tx, entries);
  if (duplicates.length > 0) throw conflict(`Duplicate MAC detected: ${duplicates.join(', ')}`, 'macs');
}

export function deviceStats(db: Db, within: CustomerScope): Promise<Static<typeof DeviceStats>> {
  return count(
    db,
    devices,
    {
      total_devices: {},
      total_active: { status: 'in:enabled,disabled' },
      total_in_inventory: { status: 'unassigned' },
      total_byod_devices: { byod: 'true' },
      total_online: { is_registered: 'true' },
      problems: { status: 'enabled', is_registered: 'false' },
    },
    within,
  );
}
