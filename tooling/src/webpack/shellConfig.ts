import HtmlWebpackPlugin from 'html-webpack-plugin';
import webpack, { type Compiler, type Configuration } from 'webpack';
import { preset, type Mode } from './preset';
import { sharedModules } from './sharedModules';

/** The shell is a plain, tree-shaken build. It takes part in federation only through the runtime. */
export function shellConfig(folder: string, mode: Mode): Configuration {
  return preset(folder, mode, {
    entry: './src/main.tsx',
    output: {
      publicPath: '/',
      filename: 'assets/[name].[contenthash:8].js',
      assetModuleFilename: 'assets/[name].[contenthash:8][ext]',
    },
    plugins: [
      new HtmlWebpackPlugin({ template: './src/index.html', minify: false }),
      new webpack.DefinePlugin({ ENV_TARGET: '"web"', FEDERATION_OPTIMIZE_NO_SNAPSHOT_PLUGIN: 'false' }),
      new webpack.experiments.schemes.VirtualUrlPlugin(sharingModules(folder)),
      { apply: writeChunkList },
    ],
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

/** Writes `chunks.json`: the files of each named chunk, from which the server makes preload links. */
function writeChunkList(compiler: Compiler): void {
  compiler.hooks.thisCompilation.tap('ChunkList', (compilation) => {
    compilation.hooks.processAssets.tap(
      { name: 'ChunkList', stage: webpack.Compilation.PROCESS_ASSETS_STAGE_REPORT },
      () => {
        const chunks = [...compilation.namedChunkGroups].map(([name, group]) => [name, group.getFiles()]);
        compilation.emitAsset(
          'chunks.json',
          new webpack.sources.RawSource(JSON.stringify(Object.fromEntries(chunks), null, 2)),
        );
      },
    );
  });
}
