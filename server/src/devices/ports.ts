import { formatMac } from '@patchbay/shared-api/rules';
import { sql, type Selectable } from 'kysely';
import type { Tx } from '../core/database/Database';
import { rowsOf } from '../core/database/rowsOf';
import type { Ports } from '../core/database/tables.generated';
import { finder } from '../core/finder';
import { conflict, invalid, notFound, type Problem } from '../core/http/Problem';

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

interface Connection {
  /** The port's. */
  id: string;
  phone_line_id: string;
  customer_id: string;
}

/**
 * Puts lines on available ports, and gives their customers those of the devices that were in inventory.
 * Refusals name the field `ports`.
 */
export async function connectPorts(tx: Tx, connections: Connection[]): Promise<void> {
  if (connections.length === 0) return;
  const isChosen = sql<boolean>`ports.id = any(${connections.map(({ id }) => id)}::uuid[])`;
  const unknown = (): Problem => invalid({ ports: 'No such port.' });
  // Devices before ports, and in one order, so that the second of two people waits instead of deadlocking.
  const devices = await tx
    .selectFrom('devices')
    .select(['id', 'mac', 'customer_id', 'status'])
    .where(sql<boolean>`id = any(array(select device_id from ports where ${isChosen}))`)
    .where('status', '<>', 'deleted')
    .orderBy('id')
    .forUpdate()
    .execute();
  const ports = await tx
    .selectFrom('ports')
    .select(['id', 'device_id', 'port_number', 'status'])
    .where(isChosen)
    .orderBy('device_id')
    .orderBy('port_number')
    .forUpdate()
    .execute();
  const [deviceOf, portOf] = [finder(devices, unknown), finder(ports, unknown)];

  const given = new Map<string, string>();
  for (const { id, customer_id, phone_line_id } of connections) {
    const { device_id, port_number, status } = portOf(id);
    const device = deviceOf(device_id);
    const name = formatMac(device.mac);
    if ((device.customer_id ??= customer_id) !== customer_id)
      throw conflict(`Device ${name} belongs to another customer.`, 'ports');
    if (device.status === 'disabled') throw conflict(`Device ${name} is disabled.`, 'ports');
    if (status !== 'available' || (given.get(id) ?? phone_line_id) !== phone_line_id)
      throw conflict(`Port ${port_number} of ${name} already has a line.`, 'ports');
    given.set(id, phone_line_id);
  }

  await tx
    .updateTable('devices')
    .from(
      rowsOf(
        'devices',
        devices.filter(({ status }) => status === 'unassigned'),
      ),
    )
    .set(({ ref }) => ({ customer_id: ref('given.customer_id'), status: 'enabled' }))
    .whereRef('devices.id', '=', 'given.id')
    .execute();
  await tx
    .updateTable('ports')
    .from(rowsOf('ports', connections))
    .set(({ ref }) => ({
      phone_line_id: ref('given.phone_line_id'),
      customer_id: ref('given.customer_id'),
      status: 'enabled',
    }))
    .whereRef('ports.id', '=', 'given.id')
    .execute();
}
