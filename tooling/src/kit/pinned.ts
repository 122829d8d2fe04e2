import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { workspaceRoot } from '../workspace';

const { packages } = JSON.parse(readFileSync(join(workspaceRoot, 'package-lock.json'), 'utf8'));

/**
 * Of these names, other people's packages, at the versions that a folder of the workspace runs. Ours are left out: npm
 * would look for them in the registry, where the names are not ours. A project names each by its tarball.
 */
export function pinned(names: string[], folder: string): Record<string, string> {
  const versionOf = (name: string): string =>
    (packages[`${folder}/node_modules/${name}`] ?? packages[`node_modules/${name}`]).version;
  const others = names.filter((name) => !name.startsWith('@patchbay/'));
  return Object.fromEntries(others.map((name) => [name, versionOf(name)]));
}
