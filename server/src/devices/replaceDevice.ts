import { formatMac, settingsOf } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { recordAction } from '../core/audit/recordAction';
import type { Tx } from '../core/database/Database';
import { conflict, invalid, Problem } from '../core/http/Problem';
import { get, list } from '../core/list/read';
import type { Row } from '../core/list/resource';
import { handOver, lockDeviceAndOwner, removeDevice } from './assignment';
import { createDevices } from './devices';
import { deviceModels, devices, ports } from './resource';
import type { Replacement } from './schemas';
import { overridesAmong } from './settings';

type Device = Row<typeof devices>;
type Port = Row<typeof ports>;

/** Moves a device's customer, lines and settings to another, removes it, and returns the other's id. */
export async function replaceDevice(tx: Tx, id: string, replacement: Replacement): Promise<string> {
  const { customer_id } = await lockDeviceAndOwner(tx, id);
  if (customer_id === null) throw conflict('A device in inventory has no lines to move. Remove it instead.');

  const old = await get(tx, devices, id);
  const successor = await get(tx, devices, await obtainSuccessor(tx, old, replacement));
  const { data: oldPorts } = await list(tx, ports, { limit: old.total_ports }, { device_id: id });
  const moves = planMoves(oldPorts, successor);

  await handOver(tx, [successor.id], customer_id);
  await tx
    .updateTable('devices')
    .set({
      status: old.status,
      auto_provision: old.auto_provision,
      e911address_id: old.e911address_id,
      labels: JSON.stringify(old.labels),
      keys: sql`coalesce((select keys from devices as old where old.id = ${id}), keys)`,
      custom_settings: JSON.stringify(
        overridesAmong(settingsOf(successor.model_name, 'device'), old.custom_settings),
      ),
    })
    .where('id', '=', successor.id)
    .execute();
  await copyPorts(tx, moves, successor, customer_id);
  await removeDevice(tx, id);
  await recordAction(tx, { action: 'replace', resource: 'devices', resource_id: id, customer_id });
  return successor.id;
}

/** The id of a device in inventory, held for this transaction: the one named, or a new one. */
async function obtainSuccessor(
  tx: Tx,
  old: Device,
  { mac, model_id, replacement_id }: Replacement,
): Promise<string> {
  if (replacement_id === undefined) {
    if (mac === undefined) throw invalid({ mac: 'Give the new MAC, or choose a device from inventory.' });
    const { byod, comment } = old;
    const [id] = await createDevices(tx, {
      model_id: model_id ?? old.model_id,
      macs: [mac],
      byod,
      comment,
    }).catch(blameMac);
    if (!id) throw new Error('Adding a device gave no id.');
    return id;
  }

  if (mac !== undefined || model_id !== undefined) {
    throw invalid({ replacement_id: 'A device from inventory has its own MAC and model. Leave those out.' });
  }
  const stock = await tx
    .selectFrom('devices')
    .select(['mac', 'status'])
    .where('id', '=', replacement_id)
    .forUpdate()
    .executeTakeFirstOrThrow(() => invalid({ replacement_id: 'No such device.' }));
  if (stock.status !== 'unassigned') {
    throw conflict(`Device ${formatMac(stock.mac)} is not in inventory.`, 'replacement_id');
  }
  return replacement_id;
}

/** Adding devices names the field `macs`, which is `mac` here. */
function blameMac(error: unknown): never {
  if (!(error instanceof Problem) || !error.errors?.macs) throw error;
  throw new Problem(error.status, error.errors.macs, { mac: error.errors.macs });
}

/** Ports by the number that they get. They keep their own if every line can, and otherwise close ranks. */
function planMoves(oldPorts: Port[], { total_ports, brand_name, model_name }: Device): Map<number, Port> {
  const used = oldPorts.filter(({ phone_line_id }) => phone_line_id !== null);
  if (used.length > total_ports) {
    throw conflict(
      `${used.length} ports have a line, but the ${brand_name} ${model_name} has only ${total_ports}. Choose another model, or remove a line first.`,
    );
  }
  const keepNumbers = used.every(({ port_number }) => port_number <= total_ports);
  const moving = keepNumbers ? oldPorts.slice(0, total_ports) : used;
  return new Map(moving.map((port, index) => [index + 1, port]));
}

async function copyPorts(tx: Tx, moves: Map<number, Port>, to: Device, customerId: string): Promise<void> {
  const { codecs } = await get(tx, deviceModels, to.model_id);
  const settings = settingsOf(to.model_name, 'port');
  for (const [portNumber, port] of moves) {
    const { status, phone_line_id, sip_transport, sip_expires } = port;
    const shared = port.sip_codecs.filter((codec) => codecs.includes(codec));
    await tx
      .updateTable('ports')
      .set({
        status,
        phone_line_id,
        customer_id: phone_line_id && customerId,
        sip_transport,
        sip_expires,
        sip_codecs: shared.length > 0 ? shared : codecs,
        custom_settings: JSON.stringify(overridesAmong(settings, port.custom_settings)),
      })
      .where('device_id', '=', to.id)
      .where('port_number', '=', portNumber)
      .execute();
  }
}
