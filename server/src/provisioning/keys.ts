import { randomBytes } from 'node:crypto';
import { recordAction } from '../core/audit/recordAction';
import type { Tx } from '../core/database/Database';
import { digest } from '../core/secrets';
import type { Vault } from '../core/Vault';
import { lockDevice } from '../devices/assignment';

/** Gives a person the secret in a device's address, and notes that they have it. `renew` ends the old one. */
export async function revealKey(
  tx: Tx,
  vault: Vault,
  id: string,
  { renew }: { renew: boolean },
): Promise<string> {
  const { customer_id } = await lockDevice(tx, id);
  const action = renew ? 'renew_provisioning' : 'reveal_provisioning';
  await recordAction(tx, { action, resource: 'devices', resource_id: id, customer_id });

  const stored = await tx
    .selectFrom('provisioning_keys')
    .select('sealed')
    .where('id', '=', id)
    .executeTakeFirst();
  const kept = !renew && stored && vault.open(stored.sealed, id);
  if (kept) return kept;

  // Hex, because someone may have to type it on a keypad.
  const key = randomBytes(16).toString('hex');
  const secret = { digest: digest(key), sealed: vault.seal(key, id) };
  await tx
    .insertInto('provisioning_keys')
    .values({ id, ...secret })
    .onConflict((existing) => existing.column('id').doUpdateSet(secret))
    .execute();
  return key;
}
