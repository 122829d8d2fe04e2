import { createPrivateKey, createPublicKey, type JsonWebKey, type KeyObject } from 'node:crypto';
import { SignJWT } from 'jose';
import type { Actor } from '../../core/http/route';
import { deriveKey, digest } from '../../core/secrets';

/** By RFC 8410, what comes before an Ed25519 key's 32 bytes. */
const pkcs8Header = Buffer.from('302e020100300506032b657004220420', 'hex');
const lifetime = '60s';

/** Vouches to a team's back end for who is calling. The key follows from the secret, so every server has the same. */
export class IdentitySigner {
  readonly publicKey: JsonWebKey & { kid: string };
  private readonly key: KeyObject;

  constructor(
    secret: string,
    private readonly issuer: string,
  ) {
    const key = Buffer.concat([pkcs8Header, deriveKey(secret, 'identities for back ends')]);
    this.key = createPrivateKey({ key, format: 'der', type: 'pkcs8' });
    const jwk = createPublicKey(this.key).export({ format: 'jwk' });
    this.publicKey = { ...jwk, kid: digest(String(jwk.x)).slice(0, 16), alg: 'EdDSA', use: 'sig' };
  }

  sign(
    { userId, partnerId, customerId, role, permissions, isApiKey, viewsUntil }: Actor,
    remote: string,
  ): Promise<string> {
    return new SignJWT({
      partner_id: partnerId,
      role: customerId === null ? 'staff' : 'enduser',
      customer_id: customerId,
      staff_role: role,
      permissions,
      read_only: role === 'read_only' || viewsUntil !== undefined,
      api_key: isApiKey === true,
    })
      .setProtectedHeader({ alg: 'EdDSA', kid: this.publicKey.kid })
      .setIssuer(this.issuer)
      .setAudience(remote)
      .setSubject(userId)
      .setIssuedAt()
      .setExpirationTime(lifetime)
      .sign(this.key);
  }
}
