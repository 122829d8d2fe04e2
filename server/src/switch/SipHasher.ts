import { createHash } from 'node:crypto';
import type { Vault } from '../core/Vault';

/** Gives a switch what it checks a phone's password against. */
export class SipHasher {
  /** A new realm or secret changes every hash, and no row. This changes with them. */
  readonly edition: string;

  constructor(
    private readonly vault: Vault,
    readonly realm: string,
  ) {
    this.edition = md5(realm + vault.fingerprint).slice(0, 8);
  }

  /** Undefined if the password was sealed under another secret. */
  ha1(username: string, sealedPassword: string): string | undefined {
    const password = this.vault.open(sealedPassword, username);
    return password === undefined ? undefined : md5(`${username}:${this.realm}:${password}`);
  }
}

/** SIP's digest authentication, which is what phones speak, prescribes it. */
function md5(text: string): string {
  return createHash('md5').update(text).digest('hex');
}
