import { readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8')) as {
  dependencies: Record<string, string>;
};

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: {
    index: 'src/index.ts',
    worker: 'src/core/database/embedded/worker.ts',
    fileWorker: 'src/fileWorker.ts',
    watchdog: 'src/core/workers/watchdog.js',
  },
  outdir: 'dist',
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
