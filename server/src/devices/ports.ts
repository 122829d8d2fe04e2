import { formatMac } from '@patchbay/shared-api/rules';
import type { Selectable } from 'kysely';
import type { Tx } from '../core/database/Database';
import type { Ports } from '../core/database/tables.generated';
import { conflict, invalid, notFound } from '../core/http/Problem';

export type StoredPort = Selectable<Ports>;

/** Holds a port of a device that the caller already holds. */
export function lockPort(tx: Tx, deviceId: string, id: string): Promise<StoredPort> {
  return tx
    .selectFrom('ports')
    .selectAll()
    .where('id', '=', id)
    .where('device_id', '=', deviceId)
    .forUpdate()
    .executeTakeFirstOrThrow(() => notFound('port'));
}

/**
 * Holds every port of devices that the caller already holds. The switch's report locks ports without their
 * devices, so only taking them in its order keeps the two from deadlocking.
 */
export async function lockPortsOf(tx: Tx, deviceIds: string[]): Promise<void> {
  await tx
    .selectFrom('ports')
    .select('id')
    .where('device_id', 'in', deviceIds)
    .orderBy('device_id')
    .orderBy('port_number')
    .forUpdate()
    .execute();
}

/**
 * Puts a line on available ports, and gives the customer those of their devices that were in inventory.
 * Refusals name the field `ports`.
 */
export async function connectPorts(
  tx: Tx,
  portIds: string[],
  line: { id: string; customer_id: string },
): Promise<void> {
  if (portIds.length === 0) return;
  // Devices before ports, and in one order, so that the second of two people waits instead of deadlocking.
  await tx
    .selectFrom('devices')
    .select('id')
    .where('id', 'in', tx.selectFrom('ports').select('device_id').where('id', 'in', portIds))
    .orderBy('id')
    .forUpdate()
    .execute();
  const chosen = await tx
    .selectFrom('ports')
    .innerJoin('devices', 'devices.id', 'ports.device_id')
    .select([
      'device_id',
      'port_number',
      'ports.status',
      'mac',
      'devices.customer_id',
      'devices.status as device_status',
    ])
    .where('ports.id', 'in', portIds)
    .where('devices.status', '<>', 'deleted')
    .orderBy('device_id')
    .orderBy('port_number')
    .forUpdate('ports')
    .execute();
  if (chosen.length < new Set(portIds).size) throw invalid({ ports: 'No such port.' });

  for (const { mac, customer_id, device_status, port_number, status } of chosen) {
    const device = formatMac(mac);
    if (customer_id !== null && customer_id !== line.customer_id) {
      throw conflict(`Device ${device} belongs to another customer.`, 'ports');
    }
    if (device_status === 'disabled') throw conflict(`Device ${device} is disabled.`, 'ports');
    if (status !== 'available')
      throw conflict(`Port ${port_number} of ${device} already has a line.`, 'ports');
  }

  await tx
    .updateTable('devices')
    .set({ customer_id: line.customer_id, status: 'enabled' })
    .where(
      'id',
      'in',
      chosen.map(({ device_id }) => device_id),
    )
    .where('status', '=', 'unassigned')
    .execute();
  await tx
    .updateTable('ports')
    .set({ phone_line_id: line.id, customer_id: line.customer_id, status: 'enabled' })
    .where('id', 'in', portIds)
    .execute();
}
