// Lays out each package as npm wants it in a tarball: in `<scratch>/<name>/package`.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '@patchbay/kit/project/files';
import { readManifest } from '@patchbay/kit/project/manifest';
import { buildSync } from 'esbuild';
import { emitDeclarations } from '../emitDeclarations';
import { workspaceRoot } from '../workspace';
import { pinned } from './pinned';

const shared = ['shared-api', 'shared-platform', 'shared-ui'];

const isShipped = (path: string): boolean => !/\.(test\.tsx?|br|gz)$/.test(path);

/** Returns their names. */
export function stagePackages(scratch: string): string[] {
  const stage = (name: string, paths: string[], changes: object = {}): void => {
    const folder = join(scratch, name, 'package');
    for (const path of paths)
      cpSync(join(workspaceRoot, name, path), join(folder, path), { recursive: true, filter: isShipped });
    const { dependencies = {}, devDependencies, ...manifest } = readManifest(join(workspaceRoot, name));
    writePackage(folder, {
      ...manifest,
      dependencies: pinned(Object.keys(dependencies), name),
      scripts: undefined,
      ...changes,
    });
  };

  // A team's build runs the same source as ours. Its type check reads only the declarations, whatever its settings.
  emitDeclarations(
    shared.flatMap((name) => exportsOf(name).map(([, file]) => join(name, file))),
    scratch,
  );
  for (const name of shared) {
    const exports = exportsOf(name).map(([path, file]) => [
      path,
      { types: file.replace(/^\.\/src(.*)\.ts$/, './types$1.d.ts'), default: file },
    ]);
    stage(name, ['src'], { exports: Object.fromEntries(exports) });
    cpSync(join(scratch, name, 'src'), join(scratch, name, 'package/types'), { recursive: true });
  }
  stage('kit', ['assets.d.ts', 'bin', 'jest', 'src', 'tsconfig.base.json']);
  stage('shell', ['dist'], { dependencies: undefined });
  return [...shared, 'kit', 'shell'];
}

/** Returns its folder. */
export function stageStarter(scratch: string): string {
  const folder = join(scratch, 'starter/package');
  buildSync({
    entryPoints: [join(workspaceRoot, 'kit/src/project/starter.ts')],
    outfile: join(folder, 'patchbay.js'),
    banner: { js: '#!/usr/bin/env node' },
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
  });
  const { version } = readManifest(workspaceRoot);
  writePackage(folder, {
    name: '@patchbay/starter',
    version,
    type: 'module',
    bin: { patchbay: 'patchbay.js' },
  });
  return join(folder, '..');
}

function writePackage(folder: string, manifest: object): void {
  const licence = readFileSync(join(workspaceRoot, 'LICENSE'));
  writeFiles(folder, { 'package.json': JSON.stringify(manifest, null, 2), LICENSE: licence });
}

function exportsOf(name: string): [path: string, file: string][] {
  return Object.entries(readManifest(join(workspaceRoot, name)).exports ?? {});
}
