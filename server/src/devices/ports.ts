import { formatMac } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { conflict, invalid } from '../core/http/Problem';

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
    // Locking in one order makes the second of two people wait instead of deadlock.
    .orderBy('device_id')
    .orderBy('port_number')
    .forUpdate()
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

export interface Registration {
  port_id: string;
  ip: string;
  at: Date;
  expires_at: Date;
}

/** Notes what the switch has seen. Only a port that is enabled can be online. */
export async function recordRegistrations(tx: Tx, registrations: Registration[]): Promise<void> {
  await sql`
    update ports set last_network_ip = seen.ip, last_registered = seen.at, registered_until = seen.expires_at
      from json_to_recordset(${JSON.stringify(registrations)})
           as seen (port_id uuid, ip text, at timestamptz, expires_at timestamptz)
     where ports.id = seen.port_id and ports.status = 'enabled'`.execute(tx);
}
