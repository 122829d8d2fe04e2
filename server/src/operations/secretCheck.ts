// A server with the wrong secret would start, and then fail every phone's registration.
import type { Database } from '../core/database/Database';
import { Pins } from '../core/Pins';
import { StartError } from '../core/StartError';
import { Vault } from '../core/Vault';
import { vaultPurposes } from '../core/vaultPurposes';
import { rewritePins } from './storedPins';

const fingerprintOf = (secret: string): string => new Vault(secret, vaultPurposes.fingerprint).fingerprint;

/** Whether a server would start with this secret, or without one, with one that it generates. */
export async function acceptsSecret({ owner }: Database, secret: string | undefined): Promise<boolean> {
  const stored = await owner.selectFrom('installation').select('secret_fingerprint').executeTakeFirst();
  if (!stored) return true;
  return secret !== undefined && stored.secret_fingerprint === fingerprintOf(secret);
}

/** Whether the data is encrypted under this secret. A database that has none yet takes it as its own. */
export async function claimSecret(database: Database, secret: string): Promise<boolean> {
  await database.owner
    .insertInto('installation')
    .values({ secret_fingerprint: fingerprintOf(secret) })
    .onConflict((known) => known.doNothing())
    .execute();
  return acceptsSecret(database, secret);
}

/** Makes this the database's secret, if it is not already. With `oldSecret`, the PINs are carried over. */
export async function replaceSecret(database: Database, secret: string, oldSecret?: string): Promise<void> {
  if (await acceptsSecret(database, secret)) return;
  if (oldSecret !== undefined && !(await acceptsSecret(database, oldSecret)))
    throw new StartError('PATCHBAY_OLD_SECRET is not the secret that the data is encrypted under.');
  await database.owner.transaction().execute(async (tx) => {
    // Whoever has the old secret can read these, and a provisioning address would give them the new SIP passwords.
    await tx.deleteFrom('provisioning_keys').execute();
    await tx.deleteFrom('kept_rows').where('source', '=', 'provisioning_keys').execute();
    await tx.deleteFrom('idempotency_keys').execute();
    if (oldSecret !== undefined) {
      const former = new Pins(oldSecret);
      await rewritePins(tx, (stored, owner) => former.open(stored, owner), new Pins(secret));
    }
    await tx.deleteFrom('installation').execute();
    await tx
      .insertInto('installation')
      .values({ secret_fingerprint: fingerprintOf(secret) })
      .execute();
  });
}
