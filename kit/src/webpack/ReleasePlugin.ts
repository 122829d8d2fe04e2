import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { Release } from '@patchbay/shared-platform/config';
import webpack, { type Compilation, type Compiler } from 'webpack';
import { readManifest } from '../project/manifest';
import { contractVersion } from './contractVersion';
import type { Declarations } from './declarations';
import { releaseMark, stampRelease } from './releaseMark';
import { sharedModules } from './sharedModules';
import { usageOf } from './usage';

interface Remote extends Pick<Release, 'name' | 'entry'> {
  folder: string;
  declarations: Declarations;
}

const pluginName = 'ReleasePlugin';

/** Checks a remote against what the shell offers, and writes its `release.json`. */
export class ReleasePlugin {
  constructor(private readonly remote: Remote) {}

  apply(compiler: Compiler): void {
    compiler.hooks.thisCompilation.tap(pluginName, (compilation) => {
      // Late enough for each module's exports to be known, and before any are merged.
      compilation.hooks.finishModules.tap({ name: pluginName, stage: 100 }, (modules) => {
        const { uses, faults } = usageOf(modules, compilation.moduleGraph);
        for (const fault of [...faults, ...this.missingExports(compilation)]) {
          compilation.errors.push(new webpack.WebpackError(`${this.remote.name}: ${fault}`));
        }

        const { PROCESS_ASSETS_STAGE_OPTIMIZE_HASH, PROCESS_ASSETS_STAGE_REPORT } = webpack.Compilation;
        let mark = releaseMark;
        compilation.hooks.processAssets.tap(
          { name: pluginName, stage: PROCESS_ASSETS_STAGE_OPTIMIZE_HASH },
          () => {
            mark = stampRelease(compilation);
          },
        );
        compilation.hooks.processAssets.tap({ name: pluginName, stage: PROCESS_ASSETS_STAGE_REPORT }, () => {
          const release = JSON.stringify(this.describe(compilation, uses, mark), null, 2);
          compilation.emitAsset('release.json', new webpack.sources.RawSource(`${release}\n`));
        });
      });
    });
  }

  private missingExports({ modules, moduleGraph }: Compilation): string[] {
    const { folder, declarations } = this.remote;
    return Object.entries(declarations.sources).flatMap(([name, file]) => {
      const module = [...modules].find((candidate) => candidate.nameForCondition() === join(folder, file));
      return module?.getNumberOfErrors() === 0 && !moduleGraph.isExportProvided(module, name)
        ? [`${file} must export ${name}.`]
        : [];
    });
  }

  private describe(compilation: Compilation, uses: Release['uses'], mark: string): Release {
    const { folder, name, entry, declarations } = this.remote;
    const { sources, ...declared } = declarations;
    const files = compilation
      .getAssets()
      .filter((asset) => !/\.(br|gz)$/.test(asset.name))
      .map((asset) => [
        asset.name,
        `sha384-${createHash('sha384').update(asset.source.buffer()).digest('base64')}`,
      ]);

    const content = {
      contract: `^${contractVersion}`,
      entry: { ...entry, global: entry.global.replace(releaseMark, mark) },
      ...declared,
      modules: Object.fromEntries(
        Object.keys(sources).map((module) => [module, preloadsOf(compilation, module)]),
      ),
      uses,
      files: Object.fromEntries(files.sort()),
    };
    const hash = createHash('sha256').update(JSON.stringify(content)).digest('hex').slice(0, 10);
    return { format: 1, name, version: `${readManifest(folder).version}-${hash}`, ...content };
  }
}

function preloadsOf(
  { namedChunkGroups, chunkGraph }: Compilation,
  module: string,
): Release['modules'][string] {
  const group = namedChunkGroups.get(module);
  const identifiers = (group?.chunks ?? []).flatMap((chunk) =>
    chunkGraph.getChunkModules(chunk).map((inner) => inner.identifier()),
  );
  const shellChunks = Object.entries(sharedModules).flatMap(([name, { chunk }]) =>
    chunk && identifiers.some((identifier) => identifier.includes(`|${name}|`)) ? [chunk] : [],
  );
  return { files: group?.getFiles() ?? [], shellChunks: [...new Set(shellChunks)] };
}
