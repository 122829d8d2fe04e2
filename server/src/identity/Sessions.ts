import { viewingMinutes } from '@patchbay/shared-api/rules';
import DataLoader from 'dataloader';
import { createVerifier, TokenError } from 'fast-jwt';
import { SignJWT, type JWTPayload } from 'jose';
import { sql } from 'kysely';
import { recordAction } from '../core/audit/recordAction';
import type { Database, Tx, UserScope } from '../core/database/Database';
import { prepared } from '../core/database/prepared';
import type { Actor } from '../core/http/route';
import { deriveKey } from '../core/secrets';
import { actorOfKey, isApiKey } from './apiKeys/apiKeys';
import { identityOf, permissionsOf, type Standing } from './users';
import { identityOfViewer } from './viewAs/identityOfViewer';

const hourMs = 3_600_000;
const lifetimeMs = { usual: 12 * hourMs, remembered: 30 * 24 * hourMs };

interface SessionUser extends Standing {
  session_id: string;
  id: string;
  partner_id: string;
  customer_id: string | null;
}

/** A token is a signed pointer to a row in `sessions`, so deleting the row revokes it on every server. */
export class Sessions {
  private readonly key: Uint8Array;
  /** Not jose's, whose way through Web Crypto takes longer than reading a page of a list. */
  private readonly verify: (token: string) => { jti?: string };
  /** Requests that arrive together are looked up in one statement. Nothing is remembered. */
  private readonly users = new DataLoader((ids: readonly string[]) => this.usersOf(ids), {
    cache: false,
    batchScheduleFn: (lookUp) => void setImmediate(lookUp),
  });

  constructor(
    private readonly database: Database,
    secret: string,
  ) {
    this.key = deriveKey(secret, 'access tokens');
    this.verify = createVerifier({ key: Buffer.from(this.key), algorithms: ['HS256'] });
  }

  /** Signs the user in, and returns the access token. */
  async open(scope: UserScope, remember: boolean): Promise<string> {
    const expires_at = new Date(Date.now() + (remember ? lifetimeMs.remembered : lifetimeMs.usual));
    const { id, identity } = await this.database.as(scope)(async (tx) => {
      const user_id = scope.userId;
      await tx
        .deleteFrom('sessions')
        .where('user_id', '=', user_id)
        .where('expires_at', '<', new Date())
        .execute();
      const session = await tx
        .insertInto('sessions')
        .values({ user_id, expires_at })
        .returning('id')
        .executeTakeFirstOrThrow();
      return { id: session.id, identity: await identityOf(tx, user_id) };
    });
    return this.tokenFor(id, identity, expires_at);
  }

  /** Opens a customer's area to a member of staff, to read, and returns the token for it. */
  async openView(actor: Actor, customerId: string): Promise<{ access_token: string; expires_at: string }> {
    const expires_at = new Date(Date.now() + viewingMinutes * 60_000);
    const { id, identity } = await this.database.as(actor)(async (tx) => {
      const identity = await identityOfViewer(tx, actor, customerId, expires_at);
      const session = await tx
        .insertInto('sessions')
        .values({
          user_id: actor.userId,
          expires_at,
          viewed_customer_id: customerId,
          opened_from: actor.sessionId,
        })
        .returning('id')
        .executeTakeFirstOrThrow();
      await recordAction(tx, {
        action: 'view_as',
        resource: 'customers',
        resource_id: customerId,
        customer_id: customerId,
      });
      return { id: session.id, identity };
    });
    return {
      access_token: await this.tokenFor(id, identity, expires_at),
      expires_at: expires_at.toISOString(),
    };
  }

  /** Takes an API key too, which is a session that lasts until it is revoked. */
  async authenticate(token: string): Promise<Actor | null> {
    if (isApiKey(token)) return actorOfKey(this.database, { key: token });
    const sessionId = this.sessionIdOf(token);
    return sessionId ? this.actorOf(sessionId) : null;
  }

  async actorOf(sessionId: string): Promise<Actor | null> {
    const user = await this.users.load(sessionId);
    if (!user) return actorOfKey(this.database, { id: sessionId });
    const { id, partner_id, customer_id, role, owes_two_step, views_until } = user;
    return {
      sessionId,
      userId: id,
      partnerId: partner_id,
      customerId: customer_id,
      role,
      permissions: permissionsOf(user),
      owesTwoStep: owes_two_step,
      ...(views_until && { viewsUntil: views_until, actsAs: 'viewer' }),
    };
  }

  private tokenFor(sessionId: string, identity: JWTPayload, expiry: Date): Promise<string> {
    return new SignJWT(identity)
      .setProtectedHeader({ alg: 'HS256' })
      .setJti(sessionId)
      .setIssuedAt()
      .setExpirationTime(Math.floor(expiry.getTime() / 1000))
      .sign(this.key);
  }

  private async usersOf(sessionIds: readonly string[]): Promise<(SessionUser | undefined)[]> {
    // The subquery hides their number from the planner, which would otherwise plan each time anew.
    const { rows } = await prepared(sql<SessionUser>`
      select session_id, id, partner_id, customer_id, role, owes_two_step, office_rights, views_until
        from unnest((select ${[...new Set(sessionIds)]}::uuid[])) as session_id, user_for_session(session_id)`).execute(
      this.database.reader(null),
    );
    const bySession = new Map(rows.map((user) => [user.session_id, user]));
    return sessionIds.map((id) => bySession.get(id));
  }

  private sessionIdOf(token: string): string | undefined {
    try {
      return this.verify(token).jti;
    } catch (error) {
      if (error instanceof TokenError) return undefined;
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
