import { sql, type RawBuilder } from 'kysely';
import type { Tx } from '../core/database/Database';
import { allRollouts } from './remotes';
import { sharesOf, type Rollout } from './rollout';
import type { ReleaseState } from './schemas';

const ofRelease = sql`where name = kept.name and version = kept.version`;

function usersWith(kinds: string[]): RawBuilder<number> {
  return sql`(select count(distinct user_id)::int from remote_failures ${ofRelease} and kind = any (${kinds}))`;
}

/** Every kept release of one remote, or of all, newest first within each. */
export async function listReleases(tx: Tx, name: string | null): Promise<ReleaseState[]> {
  const rollouts = await allRollouts(tx);

  const releases = await tx
    .selectFrom('remote_releases as kept')
    .select(['name', 'version', 'origin', 'url', 'size'])
    .select([
      sql<string>`created_at`.as('created_at'),
      sql<number>`(select count(*)::int from remote_uses ${ofRelease})`.as('users'),
      usersWith(['load']).as('load_failures'),
      usersWith(['render']).as('render_failures'),
      usersWith(['handler', 'promise']).as('other_failures'),
      sql<boolean>`exists (select from remote_previews ${ofRelease} and expires_at > now())`.as(
        'isPreviewed',
      ),
      sql<
        string[]
      >`coalesce((select withdrawn_for from remotes where name = kept.name and history[1] = kept.version), '{}')::text[]`.as(
        'withdrawn_for',
      ),
      sql<
        string | null
      >`(select message from remote_failures ${ofRelease} order by reported_at desc limit 1)`.as(
        'last_failure',
      ),
    ])
    .where('pruned', '=', false)
    .$if(name !== null, (query) => query.where('name', '=', name))
    .orderBy('name')
    .orderBy('kept.created_at', 'desc')
    .execute();

  return rollouts.flatMap((rollout) =>
    releases
      .filter((release) => release.name === rollout.name)
      .map(({ isPreviewed, ...release }) => ({
        ...release,
        state: stateOf(rollout, release.version) ?? (isPreviewed ? 'preview' : 'kept'),
        share: sharesOf(rollout).get(release.version) ?? 0,
      })),
  );
}

function stateOf(
  { history: [live, previous], percent, disabled }: Rollout,
  version: string,
): ReleaseState['state'] | undefined {
  if (version === live) return disabled ? 'disabled' : percent < 100 ? 'canary' : 'live';
  if (version === previous) return percent < 100 && !disabled ? 'live' : 'previous';
  return undefined;
}
