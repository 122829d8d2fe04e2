import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { openDurably, syncPath } from './durable';

/** The PostgreSQL inside the pinned PGlite. Each PGlite minor brings another, which cannot open this one's files. */
const postgresVersion = '19';

export async function openCluster(folder: string): Promise<PGlite> {
  if (!existsSync(folder)) await createCluster(folder);

  const found = readFileSync(join(folder, 'PG_VERSION'), 'utf8').trim();
  if (found !== postgresVersion) {
    throw new Error(
      `it was written by PostgreSQL ${found} and this Patchbay embeds ${postgresVersion}, ` +
        'so open it with the Patchbay that wrote it',
    );
  }
  return openDurably(folder);
}

/** Builds it beside its place and then moves it in, so that a first start that is cut short leaves no half. */
async function createCluster(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  for (const entry of ['.', ...readdirSync(draft, { recursive: true, encoding: 'utf8' })]) {
    syncPath(join(draft, entry));
  }
  renameSync(draft, folder);
  syncPath(dirname(folder));
}
