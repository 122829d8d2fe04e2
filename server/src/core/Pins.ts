import { digest } from './secrets';
import { Vault } from './Vault';
import { vaultPurposes } from './vaultPurposes';

export const sealedMark = 'sealed:';

/** Keeps the PINs of mailboxes and bridges. `owner` is the id of the row that holds one. */
export class Pins {
  private readonly vault: Vault;

  constructor(secret: string) {
    this.vault = new Vault(secret, vaultPurposes.pins);
  }

  /** One PIN of one owner always reads the same, so the database can tell whether it changed, or equals another. */
  seal(pin: string, owner: string): string {
    return sealedMark + this.vault.sealRepeatably(pin, owner);
  }

  /** Undefined if it was sealed under another secret. */
  open(stored: string, owner: string): string | undefined {
    return this.vault.open(stored.slice(sealedMark.length), owner);
  }

  matches(given: string, stored: string | null, owner: string): boolean {
    const pin = stored === null ? undefined : this.open(stored, owner);
    return pin !== undefined && digest(given) === digest(pin);
  }
}
