import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

const { dependencies } = JSON.parse(readFileSync(join(import.meta.dirname, 'package.json'), 'utf8'));

/** Writes the server and its workers to a folder beside `src`. */
export async function bundle(outdir) {
  rmSync(join(import.meta.dirname, outdir), { recursive: true, force: true });
  await build({
    absWorkingDir: import.meta.dirname,
    entryPoints: {
      index: 'src/index.ts',
      worker: 'src/core/database/embedded/worker.ts',
      fileWorker: 'src/fileWorker.ts',
      watchdog: 'src/core/workers/watchdog.js',
    },
    outdir,
    bundle: true,
    // Keeps each parser, and the libraries that it imports, out of the processes that do not run it.
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    sourcemap: true,
    // Our shared packages ship as TypeScript, so they are compiled in.
    external: Object.keys(dependencies).filter((name) => !name.startsWith('@patchbay/')),
  });
}
