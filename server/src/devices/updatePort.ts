import { formatMac, settingsOf } from '@patchbay/shared-api/rules';
import type { Tx } from '../core/database/Database';
import { explain } from '../core/database/violations';
import { conflict, invalid } from '../core/http/Problem';
import { get } from '../core/list/read';
import { lockDevice, lockDeviceAndOwner, type StoredDevice } from './assignment';
import { lockPort, type StoredPort } from './ports';
import { deviceModels, devices, ports } from './resource';
import type { PortChanges } from './schemas';
import { changeOverrides } from './settings';

type Connection = Pick<StoredPort, 'status' | 'phone_line_id' | 'customer_id'>;

const explainViolation = explain({
  ports_partner_id_customer_id_phone_line_id_fkey: () =>
    invalid({ phone_line_id: "The device's customer has no such line." }),
});

export async function updatePort(tx: Tx, deviceId: string, id: string, changes: PortChanges): Promise<void> {
  const { sip_transport, sip_expires, custom_settings = {} } = changes;
  const device = await (changes.phone_line_id ? lockDeviceAndOwner : lockDevice)(tx, deviceId);
  const connection = connectionAfter(device, await lockPort(tx, deviceId, id), changes);

  const { model_name, codecs } = await get(tx, deviceModels, device.model_id);
  const port = await get(tx, ports, id);
  const { custom_settings: inherited } = await get(tx, devices, deviceId);
  const overrides = changeOverrides(
    settingsOf(model_name, 'port'),
    port.custom_settings,
    custom_settings,
    inherited,
  );
  await tx
    .updateTable('ports')
    .set({
      ...connection,
      ...(connection.status !== 'enabled' && { registered_until: null }),
      sip_transport,
      sip_expires,
      sip_codecs: codecsAfter(port.sip_codecs, changes, codecs),
      custom_settings: JSON.stringify(overrides),
    })
    .where('id', '=', id)
    .execute()
    .catch(explainViolation);
}

/** A new line enables a port and losing it makes it available. Disabling keeps the line. */
function connectionAfter(device: StoredDevice, port: StoredPort, changes: PortChanges): Connection {
  const { status, phone_line_id = status === 'available' ? null : port.phone_line_id } = changes;
  if (phone_line_id === null) {
    if (status && status !== 'available') throw invalid({ phone_line_id: 'Choose a line for this port.' });
    return { status: 'available', phone_line_id, customer_id: null };
  }

  if (status === 'available') throw invalid({ status: 'A port that has a line is not available.' });
  if (device.customer_id === null) throw conflict('Assign the device to a customer first.');
  const isNewLine = phone_line_id !== port.phone_line_id;
  if (isNewLine && device.status === 'disabled')
    throw conflict(`Device ${formatMac(device.mac)} is disabled.`);
  return {
    status: status ?? (isNewLine ? 'enabled' : port.status),
    phone_line_id,
    customer_id: device.customer_id,
  };
}

function codecsAfter(
  current: string[],
  { sip_codec, sip_codecs }: PortChanges,
  supported: string[],
): string[] {
  for (const [field, asked] of Object.entries({ sip_codec, sip_codecs })) {
    const lacking = [asked ?? []].flat().filter((codec) => !supported.includes(codec));
    if (lacking.length > 0) throw invalid({ [field]: `This model does not support ${lacking.join(', ')}.` });
  }
  const codecs = sip_codecs ?? current;
  return sip_codec ? [sip_codec, ...codecs.filter((codec) => codec !== sip_codec)] : codecs;
}
