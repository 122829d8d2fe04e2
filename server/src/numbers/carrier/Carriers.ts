import type { Selectable } from 'kysely';
import type { Database, Transact, Tx } from '../../core/database/Database';
import type { CarrierAccounts } from '../../core/database/tables.generated';
import { conflict } from '../../core/http/Problem';
import type { Vault } from '../../core/Vault';
import type { Connection } from './account/schemas';
import type { Carrier, ConnectedCarrier } from './Carrier';
import { missingCarrier } from './noCarrier';
import { OrderBook } from './OrderBook';
import { trunkOf } from './telnyx/connections';
import { TelnyxApi } from './telnyx/TelnyxApi';
import { telnyxCarrier } from './telnyx/telnyxCarrier';
import type { Trunks } from './Trunks';

export type Account = Selectable<CarrierAccounts>;

export interface CarrierSetup {
  database: Database;
  vault: Vault;
  trunks: Trunks;
  /** The operator's setting. Without it, no account can be used. */
  telnyxUrl: string | undefined;
  /** Serves the partners who have no account. */
  fallback: Carrier;
}

export function readAccount(tx: Tx): Promise<Account | undefined> {
  return tx.selectFrom('carrier_accounts').selectAll().executeTakeFirst();
}

/** Gives each partner its carrier. */
export class Carriers {
  /** By partner. A carrier remembers its rate limits and recent searches, for as long as its account is unchanged. */
  private readonly inUse = new Map<string, { version: string; carrier: ConnectedCarrier }>();

  constructor(private readonly setup: CarrierSetup) {}

  get canConnect(): boolean {
    return this.setup.telnyxUrl !== undefined;
  }

  get simulatesByDefault(): boolean {
    return this.setup.fallback.simulated;
  }

  /** The carrier of the partner that `transact` acts for. */
  async of(transact: Transact): Promise<Carrier> {
    const account = await transact(readAccount);
    if (!account) return this.setup.fallback;
    if (!this.canConnect) return missingCarrier('PATCHBAY_TELNYX_URL is not configured');
    if (!this.keyOf(account))
      return missingCarrier("The carrier's API key must be entered again in Settings");
    return this.connectedTo(account);
  }

  connectedTo(account: Account): ConnectedCarrier {
    const { partner_id: partnerId, api_key, connection_id: connectionId } = account;
    const version = `${api_key} ${connectionId}`;
    const known = this.inUse.get(partnerId);
    if (known?.version === version) return known.carrier;

    const key = this.keyOf(account);
    if (!key) throw conflict('The saved API key can no longer be read. Enter it again.');
    const book = new OrderBook(this.setup.database.as({ partnerId }));
    const carrier = telnyxCarrier({ api: this.apiFor(key), book, connectionId });
    this.inUse.set(partnerId, { version, carrier });
    return carrier;
  }

  forget(partnerId: string): void {
    this.inUse.delete(partnerId);
  }

  apiFor(key: string): TelnyxApi {
    const { telnyxUrl } = this.setup;
    if (!telnyxUrl) throw conflict('The demo calls no real carrier unless PATCHBAY_TELNYX_URL is set.');
    return new TelnyxApi(telnyxUrl, key);
  }

  /** The trunk that a connection gives, as it is stored. */
  async sealedTrunk(key: string, connection: Connection, partnerId: string): Promise<string | null> {
    const { trunks, telnyxUrl = '' } = this.setup;
    return trunks.seal(await trunkOf(this.apiFor(key), telnyxUrl, connection), partnerId);
  }

  seal(key: string, partnerId: string): string {
    return this.setup.vault.seal(key, partnerId);
  }

  /** Undefined once the server's secret has changed. */
  keyOf({ api_key, partner_id }: Account): string | undefined {
    return this.setup.vault.open(api_key, partner_id);
  }
}
