import type { Config } from '../../core/config';
import type { Database, Transact, Tx } from '../../core/database/Database';
import { conflict } from '../../core/http/Problem';
import type { Vault } from '../../core/Vault';
import type { Gateway } from './Gateway';

export const providers = ['stripe', 'simulated', 'not_configured'] as const;

export interface Credentials {
  api_key: string;
  webhook_secret: string;
}

/** The library is large, and is loaded only where somebody uses Stripe. */
export const loadStripe = (): Promise<typeof import('./stripeGateway')> => import('./stripeGateway');

/** Finds each reseller's way of taking payments. */
export class Gateways {
  constructor(
    private readonly database: Database,
    private readonly vault: Vault,
    readonly config: Pick<Config, 'stripeUrl' | 'demo' | 'publicUrl' | 'apiUrl'>,
  ) {}

  /** A customer may neither read the account nor write a payment, so this acts for them. */
  asReseller(partnerId: string): Transact {
    return this.database.as({ partnerId });
  }

  async provider(tx: Tx): Promise<(typeof providers)[number]> {
    if (await tx.selectFrom('stripe_accounts').select('id').executeTakeFirst()) return 'stripe';
    return this.config.demo ? 'simulated' : 'not_configured';
  }

  seal({ api_key, webhook_secret }: Credentials, partnerId: string): Credentials {
    return {
      api_key: this.vault.seal(api_key, partnerId),
      webhook_secret: this.vault.seal(webhook_secret, partnerId),
    };
  }

  async credentials(transact: Transact): Promise<Credentials | undefined> {
    const stored = await transact((tx) => tx.selectFrom('stripe_accounts').selectAll().executeTakeFirst());
    if (!stored) return undefined;
    const api_key = this.vault.open(stored.api_key, stored.id);
    const webhook_secret = this.vault.open(stored.webhook_secret, stored.id);
    return api_key && webhook_secret ? { api_key, webhook_secret } : undefined;
  }

  async withKey(apiKey: string): Promise<Gateway> {
    const { stripeUrl } = this.config;
    if (!stripeUrl) throw conflict('This installation does not connect to Stripe.');
    return (await loadStripe()).stripeGateway(apiKey, stripeUrl);
  }

  async of(transact: Transact): Promise<Gateway> {
    const credentials = await this.credentials(transact);
    if (!credentials) throw conflict('Online payments are not configured.');
    return this.withKey(credentials.api_key);
  }
}
