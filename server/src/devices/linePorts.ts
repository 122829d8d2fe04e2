// What becomes of ports when something happens to the line that they carry.
import type { Tx } from '../core/database/Database';
import { rowsOf } from '../core/database/rowsOf';

/** In the order in which the switch's reports take them, so that the two wait instead of deadlocking. */
export function lockPortsOfLine(tx: Tx, lineId: string): Promise<{ id: string }[]> {
  return tx
    .selectFrom('ports')
    .select('id')
    .where('phone_line_id', '=', lineId)
    .orderBy('device_id')
    .orderBy('port_number')
    .forUpdate()
    .execute();
}

export async function freePorts(tx: Tx, lineId: string): Promise<void> {
  await lockPortsOfLine(tx, lineId);
  await tx
    .updateTable('ports')
    .set({ phone_line_id: null, customer_id: null, status: 'available' })
    .where('phone_line_id', '=', lineId)
    .execute();
}

interface Login {
  id: string;
  sip_username: string | null;
  /** Sealed. Without one, a password is drawn when it is first needed. */
  sip_password: string | null;
}

/** Whoever was registered with a port's former login no longer counts. */
export async function setPortLogins(tx: Tx, logins: Login[]): Promise<void> {
  await tx
    .updateTable('ports')
    .from(rowsOf('ports', logins))
    .set(({ ref }) => ({
      sip_username: ref('given.sip_username'),
      sip_password: ref('given.sip_password'),
      registered_until: null,
    }))
    .whereRef('ports.id', '=', 'given.id')
    .execute();
}
