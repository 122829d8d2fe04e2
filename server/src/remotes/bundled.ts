// The releases that come with the server. They are stored like published ones, so that a tab which was opened before
// an upgrade still finds its files.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { FastifyBaseLogger } from 'fastify';
import semver from 'semver';
import type { Database, Transact, Tx } from '../core/database/Database';
import { errorMessage } from '../core/StartError';
import { isBuilt, readBuild, readShellOffer, remoteFolders } from './builds';
import type { Files } from './checkFiles';
import { clashes, unmetNeeds } from './checkFit';
import { compress, type EncodedFile } from './compress';
import type { Release } from './release';
import { findRelease, storeRelease, type StoredRelease } from './releases';
import {
  allRollouts,
  liveReleases,
  lockRemotes,
  readOffer,
  refuseFaults,
  rolloutOf,
  saveRollout,
} from './remotes';
import { released, type Rollout } from './rollout';
import { keepShellFiles } from './shellFiles';
import { readSourceMaps, storeSourceMaps } from './sourceMaps';

/** Records what this server offers, and takes in its remotes. One that is damaged costs the others nothing. */
export async function adoptBundled(
  database: Database,
  { root, operations }: { root: string; operations: string[] },
  log: Pick<FastifyBaseLogger, 'warn'>,
): Promise<void> {
  if (!isBuilt(root, 'shell')) return;
  const transact = database.asOperator('server start');
  const offer = JSON.stringify({ ...readShellOffer(root), operations });
  const names = remoteFolders(root);
  await transact(async (tx) => {
    await lockRemotes(tx);
    await tx
      .insertInto('remote_host')
      .values({ offer })
      .onConflict((known) => known.column('only_row').doUpdateSet({ offer }))
      .execute();
    await withdrawAllBut(tx, names);
    await keepShellFiles(tx, join(root, 'shell/dist/assets'));
  });

  for (const name of names.filter((folder) => isBuilt(root, folder))) {
    await adopt(transact, name, join(root, name, 'dist')).catch((error: unknown) =>
      log.warn(`Leaving out the build of ${name}: ${errorMessage(error)}`),
    );
  }
  for (const fault of await transact(faultsOfPublished)) log.warn(fault);
}

async function adopt(transact: Transact, name: string, dist: string): Promise<void> {
  const { release, files } = readBuild(dist);
  if (release.name !== name) throw new Error(`Its release.json is that of ${release.name}.`);
  const { version } = release;
  // Only a build that is new to this database: a restart must not undo a rollback.
  const isAdopted = (tx: Tx): Promise<unknown> =>
    tx
      .selectFrom('remotes')
      .select('name')
      .where('name', '=', name)
      .where('bundled', '=', version)
      .executeTakeFirst();
  if (await transact(isAdopted)) return;

  const encoded = precompressed(dist, files) ?? (await compress(files));
  await transact(async (tx) => {
    await lockRemotes(tx);
    if (await isAdopted(tx)) return;
    const { origin, url = null } = (await findRelease(tx, name, version)) ?? {};
    const before = await rolloutOf(tx, name);
    // One that was only previewed is not the team's live release.
    const isTeams = origin === 'published' && before.history.includes(version);
    await storeRelease(tx, release, encoded, { origin: isTeams ? origin : 'bundled', url });
    await storeSourceMaps(tx, release, readSourceMaps(dist, [...files.keys()]));
    if (await supersedes(tx, release, before)) {
      refuseFaults(release, await harmToPublished(tx, release));
      await saveRollout(tx, before, { ...released(before, version), disabled: before.disabled }, 'upgrade');
    }
    await tx.updateTable('remotes').set({ bundled: version }).where('name', '=', name).execute();
  });
}

/** A team's own release stays, unless its package version is lower or it could no longer run. */
async function supersedes(tx: Tx, bundled: Release, { name, history: [version] }: Rollout): Promise<boolean> {
  const live = version === undefined ? undefined : await findRelease(tx, name, version);
  if (!live || live.origin === 'bundled') return true;
  const packageVersion = (release: Release): string => semver.coerce(release.version)?.version ?? '0.0.0';
  const isOlder = semver.lt(packageVersion(live.manifest), packageVersion(bundled));
  return isOlder || unmetNeeds(live.manifest, await readOffer(tx)).length > 0;
}

/**
 * The server's own remotes were checked against each other, and are taken in one by one, so only teams' are compared.
 * One that has no release to stay at comes in all the same, and the team's keeps the route that both have.
 */
async function harmToPublished(tx: Tx, release: Release): Promise<string[]> {
  const live = await liveReleases(tx);
  const replaced = live.find(({ manifest }) => manifest.name === release.name)?.manifest;
  if (!replaced) return [];
  const isCompared = ({ origin, manifest }: StoredRelease): boolean =>
    origin === 'published' || manifest.name === release.name;
  const compared = live.filter(isCompared).map(({ manifest }) => manifest);
  const offer = await readOffer(tx);
  const standing = clashes(replaced, compared, offer);
  return clashes(release, compared, offer).filter((fault) => !standing.includes(fault));
}

/** A team's release that this shell or this API has outgrown stays live, for nothing could take its place. */
async function faultsOfPublished(tx: Tx): Promise<string[]> {
  const offer = await readOffer(tx);
  const live = await liveReleases(tx);
  const from = (wanted: StoredRelease['origin']): Release[] =>
    live.filter(({ origin }) => origin === wanted).map(({ manifest }) => manifest);
  const bundled = from('bundled');
  return from('published').flatMap((manifest) => {
    const others = bundled.filter(({ name }) => name !== manifest.name);
    const faults = [...unmetNeeds(manifest, offer), ...clashes(manifest, others, offer)];
    return faults.map((fault) => `${manifest.name} ${manifest.version} does not fit this server. ${fault}`);
  });
}

/** A remote that only ever came with the server goes when it no longer does. */
async function withdrawAllBut(tx: Tx, names: string[]): Promise<void> {
  for (const rollout of await allRollouts(tx)) {
    const { name, history } = rollout;
    if (names.includes(name) || history[0] === undefined) continue;
    if ((await findRelease(tx, name, history[0]))?.origin !== 'bundled') continue;
    await saveRollout(tx, rollout, { ...rollout, history: [], percent: 100 }, 'withdraw');
    await tx.updateTable('remotes').set({ bundled: null }).where('name', '=', name).execute();
  }
}

/** What the build has compressed already, which saves a first start some seconds. */
function precompressed(dist: string, files: Files): EncodedFile[] | undefined {
  const suffixes = { identity: '', br: '.br', gzip: '.gz' } as const;
  const wanted = [...files.keys()].flatMap((file) =>
    (['identity', 'br', 'gzip'] as const).map((encoding) => ({
      file,
      encoding,
      path: join(dist, file + suffixes[encoding]),
    })),
  );
  if (!wanted.every(({ path }) => existsSync(path))) return undefined;
  return wanted.map(({ path, ...rest }) => ({ ...rest, content: readFileSync(path) }));
}
