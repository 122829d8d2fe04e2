import { formatMac, limits } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { conflict } from '../../core/http/Problem';
import { assignDevice } from '../../devices/assignment';
import { addDevices } from '../../devices/devices';
import type { NewDevices } from '../../devices/schemas';
import { updateDevice } from '../../devices/updateDevice';
import type { Cells } from '../tables/Cells';
import { plain } from '../tables/headers';
import type { DeviceModel, Importer } from '../tables/Importer';
import { atMost, email, flag, mac, modelAmong } from '../tables/readings';
import { lockKnownOwners, ownerField } from './owners';

export interface Phone {
  mac: string;
  model: DeviceModel;
}

interface DeviceRow extends Phone {
  settings: Pick<NewDevices, 'byod' | 'auto_provision' | 'comment'>;
  customer_email: string | undefined;
}

export const phoneFields = {
  mac: {
    aliases: 'mac address,mac addr,device mac,phone mac,mac id,hardware address,direccion mac',
    example: '80:5E:C0:12:34:56',
  },
  model: { aliases: 'model name,device model,phone model,make/model,device,modelo', example: 'Yealink T54W' },
  brand: { aliases: 'brand name,make,vendor,manufacturer,marca', example: 'Yealink', alternative: true },
} as const;

export function readPhone(cells: Cells, models: DeviceModel[]): Phone | undefined {
  const address = cells.require('mac', mac);
  const model = cells.require('model', modelAmong(models, cells.text('brand')));
  return address && model ? { mac: address, model } : undefined;
}

export function describePhone({ mac, model }: Phone): { mac: string; model: string } {
  return { mac: formatMac(mac), model: `${model.brand_name} ${model.model_name}` };
}

type KnownPhone = { id: string; customer_id: string | null } & DeviceRow['settings'];

/** The partner's devices with these MACs, by MAC. Each must be of the same model. */
export async function findPhones(tx: Tx, phones: Phone[]): Promise<Map<string, KnownPhone>> {
  const devices = await tx
    .selectFrom('devices')
    .innerJoin('device_models', 'device_models.id', 'model_id')
    .select(['devices.id', 'mac', 'customer_id', 'model_id', 'brand_name', 'model_name'])
    .select(['byod', 'auto_provision', 'comment'])
    .where(sql<boolean>`mac = any(${phones.map(({ mac }) => mac)})`)
    .where('status', '<>', 'deleted')
    .execute();
  const byMac = new Map(devices.map((device) => [device.mac, device]));
  for (const { mac, model } of phones) {
    const device = byMac.get(mac);
    if (device && device.model_id !== model.id)
      throw conflict(
        `Duplicate MAC detected: it is here as a ${device.brand_name} ${device.model_name}.`,
        'mac',
      );
  }
  return byMac;
}

function readDevice(cells: Cells, models: DeviceModel[]): DeviceRow | undefined {
  if (/^(deleted|cancell?ed)$/.test(plain(cells.text('status') ?? ''))) {
    cells.notices.push('A device that was removed is left out.');
    return undefined;
  }
  const phone = readPhone(cells, models);
  const settings = {
    byod: cells.read('byod', flag),
    auto_provision: cells.read('auto_provision', flag),
    comment: cells.read('comment', atMost(limits.deviceComment)),
  };
  const customer_email = cells.read('customer_email', email);
  return phone && { ...phone, settings, customer_email };
}

export const deviceImporter: Importer<DeviceRow> = {
  fields: {
    ...phoneFields,
    mac: { ...phoneFields.mac, required: true },
    model: { ...phoneFields.model, required: true },
    customer_email: ownerField,
    byod: { aliases: 'customer owned', example: 'no' },
    auto_provision: { aliases: 'auto provisioning,provision,provisioning', example: 'yes' },
    comment: { aliases: 'comments,notes,note,comentario', example: 'Shelf 2' },
    status: { example: 'unassigned', alternative: true },
  },
  renamed: { macs: 'mac' },
  reader:
    ({ models }) =>
    (cells) =>
      readDevice(cells, models),
  claims: (row) => [{ field: 'mac', key: row.mac }],
  describe: (row) => ({ ...describePhone(row), customer_email: row.customer_email, ...row.settings }),
  async write(tx, rows, { shouldUpdate }) {
    const ownerOf = await lockKnownOwners(tx, rows);
    const known = await findPhones(tx, rows);
    const written = rows.filter(({ mac }) => !known.has(mac));
    await addDevices(
      tx,
      written.map(({ settings, model, mac, customer_email }) => ({
        ...settings,
        model_id: model.id,
        mac,
        customer_id: ownerOf(customer_email),
      })),
    );
    for (const row of rows) {
      const [device, customer_id] = [known.get(row.mac), ownerOf(row.customer_email)];
      if (!device) continue;
      if (shouldUpdate(row, row.settings, device)) await updateDevice(tx, device.id, row.settings);
      if (!customer_id || device.customer_id === customer_id) continue;
      await assignDevice(tx, device.id, customer_id);
      written.push(row);
    }
    return written;
  },
};
