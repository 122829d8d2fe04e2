import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';
import { deriveKey } from './secrets';

const cipherName = 'aes-256-gcm';
const nonceBytes = 12;
const tagBytes = 16;

/** Encrypts secrets that must be read back, so that the database and its backups do not give them away. */
export class Vault {
  /** Differs between secrets, and tells nothing of them. */
  readonly fingerprint: string;
  private readonly key: Uint8Array;
  private readonly nonceKey: Uint8Array;

  constructor(secret: string, purpose: string) {
    this.key = deriveKey(secret, purpose);
    this.nonceKey = deriveKey(secret, `nonces of ${purpose}`);
    this.fingerprint = Buffer.from(deriveKey(secret, `fingerprint of ${purpose}`)).toString('hex');
  }

  /** The result opens only for the same `owner`, so it is of no use when copied to another row. */
  seal(text: string, owner: string): string {
    return this.encrypt(text, owner, randomBytes(nonceBytes));
  }

  /** As `seal`, but the same text and owner always give the same result. The nonce is drawn from both. */
  sealRepeatably(text: string, owner: string): string {
    const drawn = createHmac('sha256', this.nonceKey).update(JSON.stringify([owner, text]));
    return this.encrypt(text, owner, drawn.digest().subarray(0, nonceBytes));
  }

  /** Undefined if it was altered, or sealed for another owner or under another secret. */
  open(sealed: string, owner: string): string | undefined {
    const bytes = Buffer.from(sealed, 'base64url');
    try {
      const decipher = createDecipheriv(cipherName, this.key, bytes.subarray(0, nonceBytes), {
        authTagLength: tagBytes,
      });
      decipher.setAAD(Buffer.from(owner)).setAuthTag(bytes.subarray(nonceBytes, nonceBytes + tagBytes));
      return Buffer.concat([
        decipher.update(bytes.subarray(nonceBytes + tagBytes)),
        decipher.final(),
      ]).toString();
    } catch {
      return undefined;
    }
  }

  private encrypt(text: string, owner: string, nonce: Buffer): string {
    const cipher = createCipheriv(cipherName, this.key, nonce).setAAD(Buffer.from(owner));
    const body = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
    return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString('base64url');
  }
}
