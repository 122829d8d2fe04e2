// A preview is a stored release that no registry names. Its link is all that leads to it.
import { randomBytes } from 'node:crypto';
import { Type } from 'typebox';
import type { Database, Tx } from '../core/database/Database';
import { Problem } from '../core/http/Problem';
import { route, type Route } from '../core/http/route';
import { object, timestamp } from '../core/schema';
import { digest } from '../core/secrets';
import type { Release } from './release';
import { logChange } from './remotes';

const lifetimeMs = 7 * 86_400_000;

/** Returns the link's path. Only a digest of its key is kept. */
export async function createPreview(tx: Tx, { name, version }: Release): Promise<string> {
  const key = randomBytes(24).toString('base64url');
  await tx
    .insertInto('remotes')
    .values({ name })
    .onConflict((known) => known.doNothing())
    .execute();
  await tx
    .insertInto('remote_previews')
    .values({ digest: digest(key), name, version, expires_at: new Date(Date.now() + lifetimeMs) })
    .execute();
  await logChange(tx, name, 'preview', version);
  return `/remote-preview?key=${key}`;
}

export async function endPreviews(tx: Tx, name: string): Promise<void> {
  await tx.deleteFrom('remote_previews').where('name', '=', name).execute();
}

export async function previewedVersions(tx: Tx, name: string): Promise<string[]> {
  const previews = await tx
    .selectFrom('remote_previews')
    .select('version')
    .where('name', '=', name)
    .where('expires_at', '>', new Date())
    .execute();
  return previews.map(({ version }) => version);
}

export function previewRoute(database: Database): Route {
  return route({
    method: 'GET',
    path: '/v2/remote_preview',
    summary: "Get the release that a preview's link leads to",
    access: 'staff',
    permission: 'own_account',
    query: object({ key: Type.String({ maxLength: 100 }) }),
    response: object({
      release: Type.Unsafe<unknown>({
        type: 'object',
        additionalProperties: true,
        description: 'Its release.json',
      }),
      expires_at: timestamp(),
    }),
    async handle({ query }) {
      const { manifest, expires_at } = await database.asOperator('preview')((tx) =>
        tx
          .selectFrom('remote_previews as preview')
          .innerJoin('remote_releases as kept', (join) =>
            join.onRef('kept.name', '=', 'preview.name').onRef('kept.version', '=', 'preview.version'),
          )
          .select(['manifest', 'expires_at'])
          .where('digest', '=', digest(query.key))
          .where('expires_at', '>', new Date())
          .executeTakeFirstOrThrow(
            () => new Problem(404, 'This preview has ended, or its link is incomplete.'),
          ),
      );
      // As the registry does, since these would send the browser elsewhere.
      const elsewhere = { url: undefined, previous: undefined, percent: undefined, withdrawn_for: undefined };
      return { release: { ...Object(manifest), ...elsewhere }, expires_at: expires_at.toISOString() };
    },
  });
}
