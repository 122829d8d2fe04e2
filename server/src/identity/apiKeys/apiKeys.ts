import { randomBytes } from 'node:crypto';
import { permissionsOfRole, type StaffRole } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { Type, type Static } from 'typebox';
import type { Database, Tx } from '../../core/database/Database';
import { explain } from '../../core/database/violations';
import { conflict, invalid, notFound } from '../../core/http/Problem';
import type { Actor } from '../../core/http/route';
import { get } from '../../core/list/read';
import { defineResource, type Row } from '../../core/list/resource';
import { id, nullable, object, timestamp } from '../../core/schema';
import { digest } from '../../core/secrets';
import { roleOf, type GivenRole } from '../team/roleOf';
import { brandClaims, isReadOnly, Role, type Identity } from '../users';

const prefix = 'pbk_';
const mostYears = 100;

export const apiKeys = defineResource({
  name: 'ApiKey',
  noun: 'API key',
  schema: object({
    id: id(),
    created_at: timestamp(),
    created_by: nullable(Type.String()),
    name: Type.String(),
    ending: Type.String({ description: "The key's last four characters" }),
    role: Role,
    read_only: Type.Boolean(),
    expires_at: nullable(timestamp()),
    last_used_at: nullable(timestamp()),
  }),
  source: (tx) => tx.selectFrom('api_keys').selectAll().select(isReadOnly),
});

export async function createApiKey(
  tx: Tx,
  { name, expires_at, ...given }: GivenRole & { name: string; expires_at?: string | null },
): Promise<Row<typeof apiKeys> & { key: string }> {
  const key = prefix + randomBytes(32).toString('hex');
  const created = await tx
    .insertInto('api_keys')
    .values({
      name: name.trim(),
      role: roleOf(given),
      expires_at: expires_at ? expiryOf(expires_at) : null,
      token_hash: digest(key),
      ending: key.slice(-4),
    })
    .returning('id')
    .executeTakeFirstOrThrow()
    .catch(explain({ one_key_per_name: () => conflict('Another key has this name.', 'name') }));
  return { ...(await get(tx, apiKeys, created.id)), key };
}

export async function revokeApiKey(tx: Tx, keyId: string): Promise<void> {
  await tx
    .deleteFrom('api_keys')
    .where('id', '=', keyId)
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound(apiKeys.noun));
}

export function isApiKey(token: string): boolean {
  return token.startsWith(prefix);
}

/** Asks the transaction, so that a rule about keys holds on every path that leads to it. */
export async function actsByApiKey(tx: Tx): Promise<boolean> {
  const key = await tx
    .selectFrom('api_keys')
    .select('id')
    .where('id', '=', sql<string>`current_user_id()`)
    .executeTakeFirst();
  return key !== undefined;
}

/** A key acts as a member of staff would, and is its own user and its own session. */
export async function actorOfKey(
  database: Database,
  by: { key: string } | { id: string },
): Promise<Actor | null> {
  const [hash, keyId] = 'key' in by ? [digest(by.key), null] : [null, by.id];
  const {
    rows: [key],
  } = await database.as(null)((tx) =>
    sql<{
      id: string;
      partner_id: string;
      role: StaffRole;
    }>`select * from use_api_key(${hash}, ${keyId})`.execute(tx),
  );
  if (!key) return null;
  return {
    sessionId: key.id,
    userId: key.id,
    partnerId: key.partner_id,
    customerId: null,
    role: key.role,
    permissions: permissionsOfRole[key.role],
    isApiKey: true,
  };
}

export async function identityOfKey(
  tx: Tx,
  { userId, partnerId, permissions }: Actor,
): Promise<Static<typeof Identity>> {
  const { name, role, read_only } = await get(tx, apiKeys, userId);
  return {
    identity: userId,
    entity: 'reseller',
    entity_id: partnerId,
    // Clients count on an address. Mail can never reach this top-level domain.
    email: `${userId}@api-key.invalid`,
    first_name: name,
    last_name: '',
    role,
    read_only,
    permissions: [...permissions],
    timezone: null,
    api_key: true,
    ...(await brandClaims(tx)),
  };
}

function expiryOf(given: string): Date {
  const [time, now] = [new Date(given), new Date()];
  if (time > now && time.getUTCFullYear() - now.getUTCFullYear() <= mostYears) return time;
  throw invalid({ expires_at: time <= now ? 'This time has passed.' : `Must be within ${mostYears} years.` });
}
