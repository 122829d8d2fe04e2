import type { Tx } from '../core/database/Database';
import { previewedVersions } from './previews';
import { lockRemotes, logChange, rolloutOf } from './remotes';

const partsOfReleases = [
  'remote_files',
  'remote_source_maps',
  'remote_uses',
  'remote_failures',
  'remote_previews',
] as const;

/**
 * Removes the files of releases that the registry has not named for `days`, and returns their versions. The live
 * release and the one before it are always named, and a preview stays while its link works.
 */
export async function prune(tx: Tx, name: string, days: number): Promise<string[]> {
  await lockRemotes(tx);
  const { history } = await rolloutOf(tx, name);
  const inUse = [...history.slice(0, 2), ...(await previewedVersions(tx, name))];
  const old = await tx
    .selectFrom('remote_releases')
    .select('version')
    .where((eb) => eb.and({ name, pruned: false }))
    .where('listed_at', '<=', new Date(Date.now() - days * 86_400_000))
    .orderBy('created_at')
    .execute();
  const versions = old.map(({ version }) => version).filter((version) => !inUse.includes(version));
  if (versions.length === 0) return [];

  for (const table of partsOfReleases)
    await tx.deleteFrom(table).where('name', '=', name).where('version', 'in', versions).execute();
  await tx
    .updateTable('remote_releases')
    .set({ pruned: true })
    .where('name', '=', name)
    .where('version', 'in', versions)
    .execute();
  await tx
    .updateTable('remotes')
    .set({ history: history.filter((version) => !versions.includes(version)) })
    .where('name', '=', name)
    .execute();
  await logChange(tx, name, 'prune', versions.join(', '));
  return versions;
}
