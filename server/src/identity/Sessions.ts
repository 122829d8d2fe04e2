import { errors, jwtVerify, SignJWT } from 'jose';
import { sql } from 'kysely';
import type { Database, Scope, Tx } from '../core/database/Database';
import type { Actor } from '../core/http/route';
import { deriveKey } from '../core/secrets';
import { actorOfKey, isApiKey } from './apiKeys/apiKeys';
import { identityOf } from './users';

const hourMs = 3_600_000;
const lifetimeMs = { usual: 12 * hourMs, remembered: 30 * 24 * hourMs };

interface SessionUser {
  id: string;
  partner_id: string;
  customer_id: string | null;
  read_only: boolean;
}

/** A token is a signed pointer to a row in `sessions`, so deleting the row revokes it on every server. */
export class Sessions {
  private readonly key: Uint8Array;

  constructor(
    private readonly database: Database,
    secret: string,
  ) {
    this.key = deriveKey(secret, 'access tokens');
  }

  /** Signs the user in, and returns the access token. */
  async open(scope: Required<Scope>, remember: boolean): Promise<string> {
    const expires_at = new Date(Date.now() + (remember ? lifetimeMs.remembered : lifetimeMs.usual));
    const { id, identity } = await this.database.as(scope)(async (tx) => {
      const user_id = scope.userId;
      await tx
        .deleteFrom('sessions')
        .where('user_id', '=', user_id)
        .where('expires_at', '<', new Date())
        .execute();
      // Through a provider, an invitation is accepted without choosing a password.
      await tx
        .updateTable('users')
        .set({ invited: false })
        .where('id', '=', user_id)
        .where('invited', '=', true)
        .execute();
      const session = await tx
        .insertInto('sessions')
        .values({ user_id, expires_at })
        .returning('id')
        .executeTakeFirstOrThrow();
      return { id: session.id, identity: await identityOf(tx, user_id) };
    });
    return new SignJWT(identity)
      .setProtectedHeader({ alg: 'HS256' })
      .setJti(id)
      .setIssuedAt()
      .setExpirationTime(Math.floor(expires_at.getTime() / 1000))
      .sign(this.key);
  }

  /** Takes an API key too, which is a session that lasts until it is revoked. */
  async authenticate(token: string): Promise<Actor | null> {
    if (isApiKey(token)) return actorOfKey(this.database, { key: token });
    const sessionId = await this.sessionIdOf(token);
    return sessionId ? this.actorOf(sessionId) : null;
  }

  async actorOf(sessionId: string): Promise<Actor | null> {
    const { rows } = await this.database.as(null)((tx) =>
      sql<SessionUser>`select * from user_for_session(${sessionId})`.execute(tx),
    );
    if (!rows[0]) return actorOfKey(this.database, { id: sessionId });
    const { id, partner_id, customer_id, read_only } = rows[0];
    return { sessionId, userId: id, partnerId: partner_id, customerId: customer_id, readOnly: read_only };
  }

  private async sessionIdOf(token: string): Promise<string | undefined> {
    try {
      return (await jwtVerify(token, this.key, { algorithms: ['HS256'] })).payload.jti;
    } catch (error) {
      if (error instanceof errors.JOSEError) return undefined;
      throw error;
    }
  }
}

export async function endSessionsOf(tx: Tx, userId: string, keptSessionId?: string): Promise<void> {
  await tx
    .deleteFrom('sessions')
    .where('user_id', '=', userId)
    .where('id', 'is distinct from', keptSessionId ?? null)
    .execute();
}

export async function endSession(tx: Tx, sessionId: string): Promise<void> {
  await tx.deleteFrom('sessions').where('id', '=', sessionId).execute();
}
