// The server only keeps source maps. The command reads them, on the team's own machine.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Tx } from '../core/database/Database';
import type { Files } from './checkFiles';
import type { Release } from './release';

/** A build leaves them in `maps/`, beside the `dist/` that may be put on a public host. Each is by its script's name. */
export function readSourceMaps(dist: string, scripts: string[]): Files {
  const paths = scripts.map((file) => [file, join(dist, '../maps', `${file}.map.gz`)] as const);
  return new Map(paths.flatMap(([file, path]) => (existsSync(path) ? [[file, readFileSync(path)]] : [])));
}

export async function storeSourceMaps(tx: Tx, { name, version, files }: Release, maps: Files): Promise<void> {
  const rows = [...maps]
    .filter(([file]) => Object.hasOwn(files, file))
    .map(([file, gzipped]) => ({ name, version, file, gzipped }));
  if (rows.length === 0) return;
  await tx
    .insertInto('remote_source_maps')
    .values(rows)
    // A change of comments moves lines, and makes no new version.
    .onConflict((known) =>
      known
        .columns(['name', 'version', 'file'])
        .doUpdateSet((eb) => ({ gzipped: eb.ref('excluded.gzipped') })),
    )
    .execute();
}
