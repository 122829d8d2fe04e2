import { randomBytes } from 'node:crypto';
import type { Static } from 'typebox';
import { recordAction } from '../core/audit/recordAction';
import type { Tx } from '../core/database/Database';
import { conflict } from '../core/http/Problem';
import type { Vault } from '../core/Vault';
import { lockDevice } from './assignment';
import { lockPort, type StoredPort } from './ports';
import type { Credentials } from './schemas';

/** Gives a person a port's credentials, and notes that they have seen them. */
export async function revealCredentials(
  tx: Tx,
  vault: Vault,
  deviceId: string,
  portId: string,
): Promise<Static<typeof Credentials>> {
  await lockDevice(tx, deviceId);
  const port = await lockPort(tx, deviceId, portId);
  const credentials = await credentialsOf(tx, vault, port);
  await recordAction(tx, {
    action: 'reveal_credentials',
    resource: 'ports',
    resource_id: portId,
    customer_id: port.customer_id,
  });
  return credentials;
}

/** The password is drawn when it is first asked for, so an account that was never handed out cannot be used. */
export async function credentialsOf(
  tx: Tx,
  vault: Vault,
  { id, port_number, sip_username: username, sip_password: sealed }: StoredPort,
): Promise<Static<typeof Credentials>> {
  if (username === null) throw conflict(`Port ${port_number} has no line, so it has no credentials.`);
  if (sealed === null) {
    // Hex, because some phones mangle punctuation and it is easily typed on a keypad.
    const password = randomBytes(12).toString('hex');
    await tx
      .updateTable('ports')
      .set({ sip_password: vault.seal(password, username) })
      .where('id', '=', id)
      .execute();
    return { username, password };
  }

  const password = vault.open(sealed, username);
  if (password !== undefined) return { username, password };
  throw conflict(
    'This password was stored under another PATCHBAY_SECRET. Restore it, or give the port its line again.',
  );
}
