import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile } from '@patchbay/kit/webpack/build';
import { readDeclarations } from '@patchbay/kit/webpack/declarations';
import type { LiveRelease, Registry } from '@patchbay/shared-platform';
import webpack from 'webpack';
import { root } from '../../../e2e/support/Portal';
import { shellConfig } from '../../../tooling/src/shell/shellConfig';
import type { Build } from '../front';

const output = join(root, '.cache/bench/one-bundle');

/**
 * The shell and every remote as one webpack build, with the shell's own settings. A plain `import()` of each route
 * and slot takes the place of Module Federation, so nothing is shared, checked against a hash, or kept from tree-shaking.
 */
export async function buildOneBundle(registry: Registry): Promise<Build> {
  const config = await shellConfig(join(root, 'shell'), 'production');
  const loader = `data:text/javascript;base64,${btoa(await loaderSource(registry))}`;
  await compile({
    ...config,
    output: { ...config.output, path: output },
    plugins: [...(config.plugins ?? []), new webpack.NormalModuleReplacementPlugin(/\/federation$/, loader)],
  });
  return {
    assets: join(output, 'assets'),
    pages: {
      '/pages/auth/login': page(registry, ['auth']),
      '/customers': page(registry, ['console', 'mf-customers-CustomersPage']),
    },
  };
}

/** Stands in for `shell/src/remotes/federation.ts`. */
async function loaderSource({ remotes }: Registry): Promise<string> {
  const imports: string[] = [];
  for (const { name } of remotes) {
    const { sources } = await readDeclarations(join(root, name));
    for (const [module, file] of Object.entries(sources)) {
      const chunk = `${name}-${module}`;
      const path = JSON.stringify(join(root, name, file));
      imports.push(`'${chunk}': () => import(/* webpackChunkName: "${chunk}" */ ${path})`);
    }
  }
  return `const modules = { ${imports.join(', ')} };
    export const loadExposed = async ({ name }, module) => (await modules[name + '-' + module]())[module];`;
}

/** As the server's page, with the route's chunks preloaded. Of the registry it needs only the declarations. */
function page(registry: Registry, chunkNames: string[]): string {
  const read = (file: string): string => readFileSync(join(output, file), 'utf8');
  const chunks: Record<string, string[]> = JSON.parse(read('chunks.json'));
  const files = new Set(chunkNames.flatMap((name) => chunks[name] ?? []));
  const declared = ({
    name,
    version,
    routes,
    groups,
    navigation,
    slots,
  }: LiveRelease): Partial<LiveRelease> => ({
    name,
    version,
    routes,
    groups,
    navigation,
    slots,
  });
  const json = JSON.stringify({ ...registry, remotes: registry.remotes.map(declared) });
  const head = [
    ...[...files].map((file) => `<link rel="preload" as="script" href="/${file}">`),
    `<script id="registry" type="application/json">${json.replaceAll('<', '\\u003c')}</script>`,
  ];
  return read('index.html').replace('</head>', () => `${head.join('\n')}\n</head>`);
}
