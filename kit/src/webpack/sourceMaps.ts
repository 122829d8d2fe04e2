import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import webpack, { type Compiler } from 'webpack';

const name = 'source maps apart';

/** Moves a remote's source maps to `maps/`. They hold its source, and all of `dist/` is public. */
export function keepMapsApart(compiler: Compiler): void {
  const maps = new Map<string, Buffer>();
  compiler.hooks.thisCompilation.tap(name, (compilation) => {
    const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_DEV_TOOLING + 1;
    compilation.hooks.processAssets.tap({ name, stage }, () => {
      for (const asset of compilation.getAssets().filter((each) => each.name.endsWith('.map'))) {
        maps.set(asset.name, asset.source.buffer());
        compilation.deleteAsset(asset.name);
      }
    });
  });
  compiler.hooks.afterEmit.tap(name, () => {
    const folder = join(compiler.context, 'maps');
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    for (const [file, map] of maps) writeFileSync(join(folder, `${file}.gz`), gzipSync(map));
  });
}
