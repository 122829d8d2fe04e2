import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'esbuild';

/** An installed Patchbay is one package, in which the workspaces are only folders. */
const siblingsByPath: Plugin = {
  name: 'siblings by path',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^@patchbay\/(server|switch)$/ }, ({ path }) => ({
      path: `../../${path.replace('@patchbay/', '')}/dist/index.js`,
      external: true,
    })),
};

/** These are TypeScript, so they are compiled in. */
const compiledIn: Plugin = {
  name: 'compiled in',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^@patchbay\/(kit|shared-api)\// }, ({ path }) => ({
      path: fileURLToPath(import.meta.resolve(path)),
      sideEffects: false,
    })),
};

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: { cli: 'src/cli/main.ts' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  packages: 'external',
  plugins: [siblingsByPath, compiledIn],
});
