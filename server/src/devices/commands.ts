import { formatMac } from '@patchbay/shared-api/rules';
import { recordAction } from '../core/audit/recordAction';
import type { Transact, Tx } from '../core/database/Database';
import { conflict, Problem } from '../core/http/Problem';
import { get } from '../core/list/read';
import { poll } from '../core/poll';
import { devices, portIsRegistered } from './resource';

/** How long the switch has to carry a command out. */
export const commandPatienceMs = 5000;

/**
 * Resolves once the switch has acknowledged the command. If it does not, the command is withdrawn, so that a
 * phone is not rebooted in the middle of a call whenever the switch comes back.
 */
export async function sendCommand(transact: Transact, deviceId: string, action: string): Promise<void> {
  const { id, customer_id } = await transact((tx) => queueCommand(tx, deviceId, action));
  await poll(
    async () => {
      const waiting = await transact((tx) =>
        tx.selectFrom('jobs').select('id').where('id', '=', id).executeTakeFirst(),
      );
      return waiting ? undefined : true;
    },
    { forMs: commandPatienceMs, everyMs: 100 },
  );

  const withdrawn = await transact(async (tx) => {
    const job = await tx.deleteFrom('jobs').where('id', '=', id).returning('attempts').executeTakeFirst();
    // What the switch took may have been done, even if it never said so.
    if (job?.attempts !== 0) {
      await recordAction(tx, { action, resource: 'devices', resource_id: deviceId, customer_id });
    }
    return job;
  });
  if (!withdrawn) return;
  throw withdrawn.attempts === 0
    ? new Problem(503, 'The switch is not connected, so the command was not sent. Try again when it is back.')
    : new Problem(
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
    const payload = JSON.stringify({
      type: 'notify',
      action: 'resync',
      ...phone,
      contact: { ip, port, transport },
    });
    await tx.insertInto('jobs').values({ kind: 'switch_command', payload }).execute();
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

  const payload = JSON.stringify({ type: 'notify', action, username, brand_name, model_name });
  const { id } = await tx
    .insertInto('jobs')
    .values({ kind: 'switch_command', payload })
    .returning('id')
    .executeTakeFirstOrThrow();
  return { id, customer_id };
}
