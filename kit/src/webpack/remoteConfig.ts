import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import type { Configuration } from 'webpack';
import { remoteNameOf } from '../project/manifest';
import { readDeclarations } from './declarations';
import { preset, type Mode } from './preset';
import { releaseMark } from './releaseMark';
import { ReleasePlugin } from './ReleasePlugin';
import { loadThroughShell } from './scriptLoading';
import { sharedModules } from './sharedModules';
import { keepMapsApart } from './sourceMaps';

export async function remoteConfig(folder: string, mode: Mode): Promise<Configuration> {
  const name = remoteNameOf(folder);
  const entry = { file: 'entry.js', global: `${name.replaceAll('-', '_')}_${releaseMark}` };
  const declarations = await readDeclarations(folder);
  const exposes = Object.entries(declarations.sources).map(([module, file]) => [
    `./${module}`,
    { import: file, name: module },
  ]);
  // `import: false` leaves the remote no copy of its own to fall back on.
  const fromShell = { singleton: true, import: false, requiredVersion: false } as const;

  return preset(folder, mode, {
    entry: {},
    devtool: 'hidden-source-map',
    // A release's folder is named by its content, so its files need no hash of their own.
    output: {
      publicPath: 'auto',
      // An open page reloads when the hash changes.
      ...(mode === 'development' && { hashSalt: JSON.stringify(declarations) }),
      uniqueName: entry.global,
      chunkFilename: '[name].js',
      devtoolModuleFilenameTemplate: '[resource-path]',
    },
    plugins: [
      new ModuleFederationPlugin({
        name: entry.global,
        filename: entry.file,
        exposes: Object.fromEntries(exposes),
        shared: Object.fromEntries(Object.keys(sharedModules).map((module) => [module, fromShell])),
        shareStrategy: 'loaded-first',
        // The registry says what a manifest would, one round trip sooner.
        manifest: false,
        dts: false,
        dev: false,
        experiments: { externalRuntime: true, optimization: { target: 'web', disableSnapshot: true } },
      }),
      { apply: loadThroughShell },
      ...(mode === 'production' ? [{ apply: keepMapsApart }] : []),
      new ReleasePlugin({ folder, name, entry, declarations }),
    ],
  });
}
