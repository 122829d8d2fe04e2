import { errors, jwtVerify, SignJWT } from 'jose';
import { deriveKey } from './secrets';

/** Vouches for a short text until a given time. The text is not hidden, and a token cannot be revoked. */
export class Signer {
  private readonly key: Uint8Array;

  constructor(secret: string, purpose: string) {
    this.key = deriveKey(secret, purpose);
  }

  sign(text: string, until: Date): Promise<string> {
    return new SignJWT()
      .setProtectedHeader({ alg: 'HS256' })
      .setSubject(text)
      .setExpirationTime(Math.floor(until.getTime() / 1000))
      .sign(this.key);
  }

  /** The text, unless the token is forged, expired or signed for another purpose. */
  async read(token: string): Promise<string | undefined> {
    try {
      return (await jwtVerify(token, this.key, { algorithms: ['HS256'] })).payload.sub;
    } catch (error) {
      if (error instanceof errors.JOSEError) return undefined;
      throw error;
    }
  }
}
