import type { Tx } from '../core/database/Database';
import { lockRemotes, logChange, rolloutOf } from './remotes';

/**
 * Removes the files of releases that the registry has not named for `days`, and returns their versions. The live
 * release and the one before it are always named.
 */
export async function prune(tx: Tx, name: string, days: number): Promise<string[]> {
  await lockRemotes(tx);
  const { history } = await rolloutOf(tx, name);
  const old = await tx
    .selectFrom('remote_releases')
    .select('version')
    .where((eb) => eb.and({ name, pruned: false }))
    .where('listed_at', '<=', new Date(Date.now() - days * 86_400_000))
    .orderBy('created_at')
    .execute();
  const versions = old
    .map(({ version }) => version)
    .filter((version) => !history.slice(0, 2).includes(version));
  if (versions.length === 0) return [];

  for (const table of ['remote_files', 'remote_failures'] as const)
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
