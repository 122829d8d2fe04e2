import { formatMac } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { explain } from '../core/database/violations';
import type { Kept } from '../core/deletions/Kept';
import { conflict } from '../core/http/Problem';
import { lockDevice } from './assignment';
import { setPortLogins } from './linePorts';
import { lockPort, type StoredPort } from './ports';

/** Gives a restored customer those of their phones that nobody else has. Hold the customer's lock. */
export async function restoreDevices(tx: Tx, kept: Kept): Promise<void> {
  for (const { id, mac, byod } of await kept.rows('devices')) {
    await kept.ifFree(formatMac(mac), async () => {
      const { status } = await tx
        .selectFrom('devices')
        .select('status')
        .where('id', '=', id)
        .forUpdate()
        .executeTakeFirstOrThrow();
      if (status === 'deleted' && !byod) throw conflict('It has been removed.');
      if (status !== 'deleted' && status !== 'unassigned')
        throw conflict('It belongs to another customer now.');
      await kept
        .setBack('devices', ['customer_id', 'status', 'e911address_id', 'keys'], sql`former.id = ${id}`)
        .catch(explain({ one_live_device_per_mac: () => conflict('Its MAC address has been added again.') }));
      await kept.setBack(
        'ports',
        ['sip_transport', 'sip_codecs', 'sip_expires', 'custom_settings'],
        sql`former.device_id = ${id}`,
      );
      // An address that was made while it was in inventory is not the one that the phone has.
      await tx.deleteFrom('provisioning_keys').where('id', '=', id).execute();
      await kept.putBack('provisioning_keys', { only: ['id', id] });
    });
  }

  const { rows } = await sql<{ id: string }>`
    select former.id from ${kept.from('ports')}
     where exists (select from devices where id = former.device_id and customer_id = former.customer_id)`.execute(
    tx,
  );
  const returned = new Set(rows.map(({ id }) => id));
  for (const port of await kept.rows('ports')) if (returned.has(port.id)) await reconnect(tx, kept, port);
}

/** Puts a restored line back on those of its ports that are still free. Hold the customer's lock. */
export async function restoreLinePorts(tx: Tx, kept: Kept): Promise<void> {
  for (const former of await kept.rows('ports')) {
    const { mac } = await tx
      .selectFrom('devices')
      .select('mac')
      .where('id', '=', former.device_id)
      .executeTakeFirstOrThrow();
    await kept.ifFree(`${formatMac(mac)} #${former.port_number}`, async () => {
      const device = await lockDevice(tx, former.device_id);
      const port = await lockPort(tx, former.device_id, former.id);
      if (device.customer_id !== former.customer_id || port.phone_line_id)
        throw conflict('It has another use now.');
      await reconnect(tx, kept, former);
    });
  }
}

/** A port is given a new login with its line, so the former one follows in a statement of its own. */
async function reconnect(
  tx: Tx,
  kept: Kept,
  { id, sip_username, sip_password, audio_encryption }: StoredPort,
): Promise<void> {
  await kept.setBack('ports', ['status', 'phone_line_id', 'customer_id'], sql`former.id = ${id}`);
  if (!sip_username) return;
  await kept.ifFree(`SIP ${sip_username}`, async () => {
    await claimUsername(tx, sip_username);
    await setPortLogins(tx, [{ id, sip_username, sip_password }]);
    await tx.updateTable('ports').set({ audio_encryption }).where('id', '=', id).execute();
  });
}

export async function claimUsername(tx: Tx, username: string): Promise<void> {
  const { isFree } = await tx
    .selectNoFrom(sql<boolean>`claim_sip_username(${username})`.as('isFree'))
    .executeTakeFirstOrThrow();
  if (!isFree) throw conflict('Another phone has this username now.');
}
