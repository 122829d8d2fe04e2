import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import HtmlWebpackPlugin from 'html-webpack-plugin';
import webpack, { type Compiler, type Configuration, type WebpackPluginInstance } from 'webpack';
import { contractVersion } from '@patchbay/kit/webpack/contractVersion';
import { preset, type Mode } from '@patchbay/kit/webpack/preset';
import { freshRetries } from '@patchbay/kit/webpack/scriptLoading';
import { sharedModules } from '@patchbay/kit/webpack/sharedModules';

/** The shell is a plain, tree-shaken build. It takes part in federation only through the runtime. */
export async function shellConfig(folder: string, mode: Mode): Promise<Configuration> {
  const { ownRoutes } = await import(pathToFileURL(join(folder, 'src/console/ownRoutes.ts')).href);
  const offer = {
    contract: contractVersion,
    shared: Object.fromEntries(Object.entries(sharedModules).map(([name, { exports }]) => [name, exports])),
    routes: Object.values(ownRoutes),
  };
  return preset(folder, mode, {
    // The development server's client cannot be loaded by an entry that depends on another.
    entry:
      mode === 'production'
        ? { prelude: './src/prelude.ts', main: { import: './src/main.tsx', dependOn: 'prelude' } }
        : './src/main.tsx',
    output: {
      publicPath: '/',
      // Shorter than the limit on loading a remote, so that a Retry finds the chunk given up.
      chunkLoadTimeout: 8000,
      filename: 'assets/[name].[contenthash:8].js',
      assetModuleFilename: 'assets/[name].[contenthash:8][ext]',
    },
    optimization: {
      splitChunks: {
        cacheGroups: {
          // Every visit loads one of the two, and what both need compresses better in `main` than in small files.
          everyVisit: {
            name: 'main',
            chunks: ({ name }) => name === 'auth' || name === 'console',
            minChunks: 2,
            enforce: true,
          },
        },
      },
    },
    plugins: [
      new HtmlWebpackPlugin({ template: './src/index.html', minify: false }),
      new webpack.DefinePlugin({ ENV_TARGET: '"web"', FEDERATION_OPTIMIZE_NO_SNAPSHOT_PLUGIN: 'true' }),
      new webpack.experiments.schemes.VirtualUrlPlugin(sharingModules(folder)),
      eagerCompilation(),
      { apply: freshRetries },
      { apply: (compiler) => describeShell(compiler, offer) },
    ],
  });
}

/**
 * Has V8 compile each function of a file on another thread while it downloads, and not on the page's when it is first
 * called. The hint is a comment, so it is added after minifying.
 */
function eagerCompilation(): WebpackPluginInstance {
  return new webpack.BannerPlugin({
    banner: '//# allFunctionsCalledOnLoad',
    raw: true,
    test: /\.js$/,
    stage: webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1,
  });
}

/** `virtual:shared-modules`, which maps each shared module's name to a function that loads its listed exports. */
function sharingModules(context: string): Record<string, { source: () => string; context: string }> {
  const shared = Object.entries(sharedModules);
  const imports = shared.map(([, { chunk }], index) =>
    chunk ? '' : `import * as m${index} from 'virtual:shared-${index}';`,
  );
  const loaders = shared.map(([name, { chunk }], index) => {
    const load = chunk ? `import(/* webpackChunkName: "${chunk}" */ 'virtual:shared-${index}')` : `m${index}`;
    // A copy, so that a default import sees a plain object and takes the whole of it.
    return `'${name}': async () => ({ ...(await ${load}) }),`;
  });

  const sources = [
    ['shared-modules', [...imports, 'export const sharedModules = {', ...loaders, '};'].join('\n')],
    ...shared.map(([name, { exports }], index) => [
      `shared-${index}`,
      `export { ${exports.join(', ')} } from '${name}';`,
    ]),
  ];
  return Object.fromEntries(sources.map(([id, source]) => [id, { context, source: () => source }]));
}

/**
 * Writes two files for the server. `chunks.json` has the files of each named chunk, from which it makes preload links,
 * and `offer.json` has what it checks a release against.
 */
function describeShell(compiler: Compiler, offer: object): void {
  compiler.hooks.thisCompilation.tap('ChunkList', (compilation) => {
    compilation.hooks.processAssets.tap(
      { name: 'ChunkList', stage: webpack.Compilation.PROCESS_ASSETS_STAGE_REPORT },
      () => {
        // The page names its entries' files itself.
        const inPage = [...compilation.entrypoints.values()].flatMap((entry) => entry.getFiles());
        const chunks = [...compilation.namedChunkGroups].map(([name, group]) => [
          name,
          group.getFiles().filter((file) => !inPage.includes(file)),
        ]);
        for (const [file, content] of Object.entries({
          'chunks.json': Object.fromEntries(chunks),
          'offer.json': offer,
        }))
          compilation.emitAsset(file, new webpack.sources.RawSource(JSON.stringify(content, null, 2)));
      },
    );
  });
}
