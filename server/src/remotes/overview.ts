import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { allRollouts } from './remotes';
import { sharesOf, type Rollout } from './rollout';
import type { ReleaseState } from './schemas';

/** Every kept release of one remote, or of all, newest first within each. */
export async function listReleases(tx: Tx, name: string | null): Promise<ReleaseState[]> {
  const rollouts = await allRollouts(tx);
  const failures = sql`from remote_failures failure where failure.name = kept.name and failure.version = kept.version`;
  const releases = await tx
    .selectFrom('remote_releases as kept')
    .select(['name', 'version', 'origin', 'url', 'size'])
    .select([
      sql<string>`created_at`.as('created_at'),
      sql<number>`(select count(*)::int ${failures} and kind = 'load')`.as('load_failures'),
      sql<number>`(select count(*)::int ${failures} and kind = 'render')`.as('render_failures'),
      sql<string | null>`(select message ${failures} order by reported_at desc limit 1)`.as('last_failure'),
    ])
    .where('pruned', '=', false)
    .$if(name !== null, (query) => query.where('name', '=', name))
    .orderBy('name')
    .orderBy('kept.created_at', 'desc')
    .execute();

  return rollouts.flatMap((rollout) =>
    releases
      .filter((release) => release.name === rollout.name)
      .map((release) => ({
        ...release,
        state: stateOf(rollout, release.version),
        share: sharesOf(rollout).get(release.version) ?? 0,
      })),
  );
}

function stateOf(
  { history: [live, previous], percent, disabled }: Rollout,
  version: string,
): ReleaseState['state'] {
  if (version === live) return disabled ? 'disabled' : percent < 100 ? 'canary' : 'live';
  if (version === previous) return percent < 100 && !disabled ? 'live' : 'previous';
  return 'kept';
}
