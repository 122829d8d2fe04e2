import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Manifest {
  name: string;
  version: string;
  exports?: Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

/** Its package's, without a scope. A pipeline may check it out into a folder of any name. */
export function remoteNameOf(folder: string): string {
  return readManifest(folder).name.replace(/^@.*\//, '');
}

/** `own`, with the kit's version of each package that the kit names, in whichever list the team keeps it. */
export function withVersionsOf(kit: Manifest, own: Manifest): Manifest {
  const dependencies = { ...own.dependencies };
  const devDependencies = { ...own.devDependencies };
  for (const [name, version] of Object.entries({ ...kit.dependencies, ...kit.devDependencies })) {
    const isForDev = name in devDependencies || !(name in { ...kit.dependencies, ...dependencies });
    (isForDev ? devDependencies : dependencies)[name] = version;
  }
  return { ...own, dependencies, devDependencies };
}
