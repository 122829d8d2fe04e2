import { formatMac } from '@patchbay/shared-api/rules';
import { recordAction } from '../core/audit/recordAction';
import type { Transact, Tx } from '../core/database/Database';
import { conflict, Problem } from '../core/http/Problem';
import { get } from '../core/list/read';
import { awaitSwitchCommand, queueSwitchCommand } from '../core/switchCommands';
import { devices, portIsRegistered } from './resource';

/** Resolves once the switch has acknowledged the command. */
export async function sendCommand(transact: Transact, deviceId: string, action: string): Promise<void> {
  const { id, customer_id } = await transact((tx) => queueCommand(tx, deviceId, action));
  const outcome = await awaitSwitchCommand(transact, id);
  if (outcome === 'not_taken')
    throw new Problem(
      503,
      'The switch is not connected, so the command was not sent. Try again when it is back.',
    );
  // What the switch took may have been done, even if it never said so.
  await transact((tx) =>
    recordAction(tx, { action, resource: 'devices', resource_id: deviceId, customer_id }),
  );
  if (outcome === 'unconfirmed')
    throw new Problem(
      504,
      'The switch took the command but did not confirm it. Check the device before you retry.',
    );
}

/**
 * Has the phones of a line fetch their files again, without waiting for them. Call it before their accounts change: the
 * switch will have forgotten those, so each command says where its phone is.
 */
export async function askToResync(tx: Tx, lineId: string): Promise<void> {
  const phones = await tx
    .selectFrom('ports')
    .innerJoin('devices', 'devices.id', 'ports.device_id')
    .innerJoin('device_models', 'device_models.id', 'devices.model_id')
    .select(['sip_username as username', 'brand_name', 'model_name'])
    .select(['last_network_ip as ip', 'last_network_port as port', 'last_network_proto as transport'])
    .distinctOn('device_id')
    .where('phone_line_id', '=', lineId)
    .where('auto_provision', '=', true)
    .where(portIsRegistered)
    .execute();
  for (const { ip, port, transport, ...phone } of phones) {
    await queueSwitchCommand(tx, {
      type: 'notify',
      action: 'resync',
      ...phone,
      contact: { ip, port, transport },
    });
  }
}

async function queueCommand(
  tx: Tx,
  deviceId: string,
  action: string,
): Promise<{ id: string; customer_id: string | null }> {
  const { mac, brand_name, model_name, customer_id } = await get(tx, devices, deviceId);
  const { sip_username: username } = await tx
    .selectFrom('ports')
    .select('sip_username')
    .where('device_id', '=', deviceId)
    .where(portIsRegistered)
    .orderBy('port_number')
    .executeTakeFirstOrThrow(() => conflict(`Device ${formatMac(mac)} is offline.`));

  const id = await queueSwitchCommand(tx, { type: 'notify', action, username, brand_name, model_name });
  return { id, customer_id };
}
