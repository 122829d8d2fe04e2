// The stored releases. One is written once, and never changes.
import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { conflict } from '../core/http/Problem';
import type { EncodedFile } from './compress';
import type { Release } from './release';

export interface StoredRelease {
  manifest: Release;
  origin: string;
  url: string | null;
  pruned: boolean;
}

export function findRelease(tx: Tx, name: string, version: string): Promise<StoredRelease | undefined> {
  return tx
    .selectFrom('remote_releases')
    .select(['manifest', 'origin', 'url', 'pruned'])
    .$narrowType<{ manifest: Release }>()
    .where('name', '=', name)
    .where('version', '=', version)
    .executeTakeFirst();
}

export async function refuseReusedVersion(tx: Tx, release: Release): Promise<void> {
  const { name, version } = release;
  const other = await tx
    .selectFrom('remote_releases')
    .select('version')
    .where((eb) => eb.and({ name, version }))
    .where(sql<boolean>`manifest <> ${JSON.stringify(release)}`)
    .executeTakeFirst();
  if (other)
    throw conflict(
      `${name} ${version} was released before with other content. A release needs a new version.`,
    );
}

/** Storing the same release again only changes where it comes from, and brings back files that were pruned. */
export async function storeRelease(
  tx: Tx,
  release: Release,
  files: EncodedFile[],
  source: { origin: 'bundled' | 'published'; url: string | null },
): Promise<void> {
  await refuseReusedVersion(tx, release);
  const { name, version } = release;
  const size = files.reduce(
    (sum, { encoding, content }) => sum + (encoding === 'br' ? content.length : 0),
    0,
  );
  await tx
    .insertInto('remote_releases')
    .values({ name, version, manifest: JSON.stringify(release), size, ...source })
    .onConflict((known) => known.columns(['name', 'version']).doUpdateSet({ ...source, pruned: false }))
    .execute();
  await tx
    .insertInto('remote_files')
    .values(files.map((file) => ({ name, version, ...file })))
    .onConflict((known) => known.doNothing())
    .execute();
}

export async function readReleaseFile(
  tx: Tx,
  { name, version, file, encoding }: Omit<EncodedFile, 'content'> & { name: string; version: string },
): Promise<Buffer | undefined> {
  const found = await tx
    .selectFrom('remote_files')
    .select('content')
    .where((eb) => eb.and({ name, version, file, encoding }))
    .executeTakeFirst();
  return found && Buffer.from(found.content);
}
