import type { Transact, Tx } from '../../../core/database/Database';
import { invalid } from '../../../core/http/Problem';
import { stopFollowingPorts } from '../../porting/filing/requests';
import { abandonOrders } from '../../purchase';
import { readAccount, type Carriers } from '../Carriers';
import { Refusal } from '../telnyx/failures';
import { listConnections } from '../telnyx/connections';
import type { AccountChanges, CarrierSettings, Connection } from './schemas';
import { latestSync } from './sync';

export async function carrierSettings(tx: Tx, carriers: Carriers): Promise<CarrierSettings> {
  const account = await readAccount(tx);
  const withoutAccount = carriers.simulatesByDefault ? 'simulated' : 'none';
  return {
    carrier: account ? 'telnyx' : withoutAccount,
    can_connect: carriers.canConnect,
    account: account
      ? {
          key_ending: carriers.keyOf(account)?.slice(-4) ?? null,
          connection_id: account.connection_id,
          connection_name: account.connection_name,
        }
      : null,
    sync: await latestSync(tx),
  };
}

/** Tries a key, or else the saved one, by listing its account's connections. */
export async function checkKey(
  transact: Transact,
  carriers: Carriers,
  given?: string,
): Promise<{ key: string; connections: Connection[] }> {
  const account = await transact(readAccount);
  const key = given?.trim() ?? (account && carriers.keyOf(account));
  if (!key) throw invalid({ api_key: 'Enter an API key.' });
  if (!/^[!-~]{16,}$/.test(key))
    throw invalid({ api_key: 'Must be a whole API key: at least 16 characters, in ASCII without spaces.' });

  const connections = await listConnections(carriers.apiFor(key)).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    throw invalid({ api_key: error.isAboutKey ? 'Telnyx does not accept this API key.' : error.message });
  });
  return { key, connections };
}

/** Saves nothing that Telnyx has not just accepted. */
export async function saveAccount(
  transact: Transact,
  carriers: Carriers,
  partnerId: string,
  { api_key, connection_id }: AccountChanges,
): Promise<void> {
  const { key, connections } = await checkKey(transact, carriers, api_key);
  const connection = connections.find(({ id }) => id === connection_id);
  if (!connection) throw invalid({ connection_id: 'The Telnyx account has no such connection.' });
  if (!connection.active) throw invalid({ connection_id: 'This connection is turned off at Telnyx.' });
  if (!connection.can_call_out)
    throw invalid({
      connection_id:
        'This connection has no outbound voice profile at Telnyx, so it could place no call, not even to 911.',
    });

  const trunk = await carriers.sealedTrunk(key, connection, partnerId);
  const chosen = { connection_id, connection_name: connection.name, trunk };
  await transact(async (tx) => {
    if (api_key === undefined) {
      await tx.updateTable('carrier_accounts').set(chosen).execute();
    } else {
      const values = { ...chosen, api_key: carriers.seal(key, partnerId) };
      await tx
        .insertInto('carrier_accounts')
        .values(values)
        .onConflict((conflict) => conflict.column('partner_id').doUpdateSet(values))
        .execute();
    }
    // It was about the earlier key and connection.
    await tx.deleteFrom('carrier_syncs').execute();
  });
}

/** Changes nothing at the carrier, and keeps the partner's numbers. */
export async function removeAccount(tx: Tx): Promise<void> {
  const removed = await tx.deleteFrom('carrier_accounts').returning('id').executeTakeFirst();
  if (!removed) return;
  await abandonOrders(tx);
  await stopFollowingPorts(tx);
}
