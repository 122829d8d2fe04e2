// A server with the wrong secret would start, and then fail every phone's registration.
import { sql, type Kysely } from 'kysely';
import type { Database } from '../core/database/Database';
import type { DB } from '../core/database/tables.generated';
import { StartError } from '../core/StartError';
import { Vault } from '../core/Vault';
import { vaultPurposes } from '../core/vaultPurposes';

const fingerprintOf = (secret: string): string => new Vault(secret, vaultPurposes.fingerprint).fingerprint;

/** Whether a server would start with this secret, or without one, with one that it generates. */
export async function acceptsSecret({ owner }: Database, secret: string | undefined): Promise<boolean> {
  const stored = await owner.selectFrom('installation').select('secret_fingerprint').executeTakeFirst();
  if (!stored) return opensWhatIsSealed(owner, secret);
  return secret !== undefined && stored.secret_fingerprint === fingerprintOf(secret);
}

/** Whether the data is encrypted under this secret. A database that has none yet takes it as its own. */
export async function claimSecret(database: Database, secret: string): Promise<boolean> {
  if (!(await acceptsSecret(database, secret))) return false;
  await database.owner
    .insertInto('installation')
    .values({ secret_fingerprint: fingerprintOf(secret) })
    .onConflict((known) => known.doNothing())
    .execute();
  // Another server may have claimed it meanwhile.
  return acceptsSecret(database, secret);
}

/** Makes this the database's secret, if it is not already. */
export async function replaceSecret(database: Database, secret: string, oldSecret?: string): Promise<void> {
  if (await acceptsSecret(database, secret)) return;
  if (oldSecret !== undefined && !(await acceptsSecret(database, oldSecret)))
    throw new StartError('PATCHBAY_OLD_SECRET is not the secret that the data is encrypted under.');
  await database.owner.transaction().execute(async (tx) => {
    // Whoever has the old secret can read these, and a provisioning address would give them the new SIP passwords.
    await tx.deleteFrom('provisioning_keys').execute();
    await tx.deleteFrom('idempotency_keys').execute();
    await tx.deleteFrom('installation').execute();
    await tx
      .insertInto('installation')
      .values({ secret_fingerprint: fingerprintOf(secret) })
      .execute();
  });
}

/** Everything that versions without a fingerprint encrypted. */
const sealedColumns = [
  { table: 'ports', column: 'sip_password', owner: 'sip_username', purpose: vaultPurposes.sip },
  { table: 'line_accounts', column: 'sip_password', owner: 'sip_username', purpose: vaultPurposes.sip },
  { table: 'provisioning_keys', column: 'sealed', owner: 'id', purpose: vaultPurposes.sip },
  { table: 'carrier_accounts', column: 'api_key', owner: 'partner_id', purpose: vaultPurposes.carrier },
  { table: 'port_orders', column: 'account_pin', owner: 'id', purpose: vaultPurposes.porting },
  { table: 'authenticators', column: 'sealed_secret', owner: 'user_id', purpose: vaultPurposes.twoStep },
];

/** For data that has no fingerprint yet. If none of it is encrypted, any secret will do. */
async function opensWhatIsSealed(db: Kysely<DB>, secret: string | undefined): Promise<boolean> {
  let isAnySealed = false;
  for (const { table, column, owner, purpose } of sealedColumns) {
    const { rows } = await sql<{ sealed: string; owner: string }>`
      select ${sql.ref(column)} as sealed, ${sql.ref(owner)} as owner
        from ${sql.table(table)} where ${sql.ref(column)} is not null`.execute(db);
    const vault = secret === undefined ? undefined : new Vault(secret, purpose);
    if (rows.some((row) => vault?.open(row.sealed, row.owner))) return true;
    isAnySealed ||= rows.length > 0;
  }
  return !isAnySealed;
}
