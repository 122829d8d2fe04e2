import type { Transact } from '../../core/database/Database';
import { readAccount, type Carriers } from '../../numbers/carrier/Carriers';
import { telnyxTexts } from './telnyxTexts';
import type { TextCarrier } from './TextCarrier';

const simulatedTexts: TextCarrier = {
  obstacleTo: async () => undefined,
  hasOptedOut: async () => false,
  send: async () => ({ status: 'simulated' }),
  delivery: async () => ({ status: 'simulated' }),
};

/** Gives each reseller the carrier of its text messages. */
export class TextCarriers {
  /** By partner, since each remembers its account's rate limits. */
  private readonly inUse = new Map<string, { sealedKey: string; carrier: TextCarrier }>();

  constructor(private readonly carriers: Carriers) {}

  /** Undefined if the partner that `transact` acts for has none. */
  async of(transact: Transact): Promise<TextCarrier | undefined> {
    const { carriers } = this;
    const account = await transact(readAccount);
    if (!account) return carriers.simulatesByDefault ? simulatedTexts : undefined;
    const known = this.inUse.get(account.partner_id);
    if (known?.sealedKey === account.api_key) return known.carrier;

    const key = carriers.canConnect && carriers.keyOf(account);
    if (!key) return undefined;
    const carrier = telnyxTexts(carriers.apiFor(key));
    this.inUse.set(account.partner_id, { sealedKey: account.api_key, carrier });
    return carrier;
  }
}
