import { randomBytes, timingSafeEqual } from 'node:crypto';
import { sql } from 'kysely';
import type { Database, Tx } from '../core/database/Database';
import type { Operator } from '../core/http/route';
import { digest } from '../core/secrets';
import { endPreviews } from './previews';
import { logChange } from './remotes';

/** Knows the operator by the installation's token, and a team by a token for its remote. */
export class Operators {
  constructor(
    private readonly database: Database,
    private readonly operatorToken: string | undefined,
  ) {}

  async authenticate(token: string): Promise<Operator | null> {
    const given = digest(token);
    if (this.operatorToken && timingSafeEqual(Buffer.from(given), Buffer.from(digest(this.operatorToken))))
      return { label: 'operator', remote: null };

    const { rows } = await this.database.as(null)((tx) =>
      sql<{ id: string; name: string }>`select * from remote_token_for(${given})`.execute(tx),
    );
    return rows[0] ? { label: labelOf(rows[0].id), remote: rows[0].name } : null;
  }
}

/** Only its digest is kept, so it can be shown this once. */
export async function createToken(tx: Tx, name: string): Promise<string> {
  const token = `pbr_${randomBytes(32).toString('base64url')}`;
  const { id } = await tx
    .insertInto('remote_tokens')
    .values({ name, digest: digest(token) })
    .returning('id')
    .executeTakeFirstOrThrow();
  await logChange(tx, name, 'token', `made ${labelOf(id)}`);
  return token;
}

/** The previews go too, since whoever had a token may have made one. */
export async function revokeTokens(tx: Tx, name: string): Promise<number> {
  await endPreviews(tx, name);
  const revoked = await tx.deleteFrom('remote_tokens').where('name', '=', name).returning('id').execute();
  for (const { id } of revoked) await logChange(tx, name, 'token', `revoked ${labelOf(id)}`);
  return revoked.length;
}

function labelOf(id: string): string {
  return `token ${id.slice(0, 8)}`;
}
