import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { errorMessage, StartError } from '../core/StartError';
import { isBuilt, readBuild, readShellOffer, remoteFolders, type Build } from '../remotes/builds';
import { clashes, unmetNeeds } from '../remotes/checkFit';
import type { RegistryEntry } from '../remotes/registry';
import { refuseFaults } from '../remotes/remotes';
import type { Registry } from './page';
import { securityPolicy } from './securityPolicy';

/**
 * Writes the built shell and remotes as plain files, and returns the registry. Over an earlier export it keeps the old
 * files for open tabs, and each replaced release becomes the one to fall back to.
 */
export function exportStatic(root: string, target: string, apiUrl: string | undefined): Registry {
  if (!isBuilt(root, 'shell')) throw new StartError('The shell has not been built. Run "npm run build".');
  const builds = checkedBuilds(root);
  const earlier = earlierEntries(target);

  cpSync(join(root, 'shell/dist/assets'), join(target, 'assets'), { recursive: true });
  const remotes = builds.map(({ release }): RegistryEntry => {
    cpSync(join(root, release.name, 'dist'), join(target, 'remotes', release.name, release.version), {
      recursive: true,
    });
    const entry = earlier.find(({ name }) => name === release.name);
    if (!entry) return release;
    const { previous, ...replaced } = entry;
    return { ...release, previous: replaced.version === release.version ? previous : replaced };
  });

  const registry = { remotes, api_url: apiUrl };
  const policy = `<meta http-equiv="Content-Security-Policy" content="${securityPolicy(registry)}" />`;
  const html = readFileSync(join(root, 'shell/dist/index.html'), 'utf8').replace(
    '<title>',
    `${policy}\n<title>`,
  );
  // Last, and whole, since these two make the rest live.
  writeWhole(target, 'registry.json', JSON.stringify(registry));
  writeWhole(target, 'index.html', html);
  return registry;
}

function checkedBuilds(root: string): Build[] {
  try {
    const builds = remoteFolders(root)
      .filter((name) => isBuilt(root, name))
      .map((name) => readBuild(join(root, name, 'dist')));
    const releases = builds.map(({ release }) => release);
    // The API is elsewhere, so there is nothing to check their calls against.
    const offer = { ...readShellOffer(root), operations: releases.flatMap(({ uses }) => uses.operations) };
    for (const release of releases)
      refuseFaults(release, [...unmetNeeds(release, offer), ...clashes(release, releases, offer)]);
    return builds;
  } catch (cause) {
    throw new StartError(errorMessage(cause), { cause });
  }
}

function earlierEntries(target: string): RegistryEntry[] {
  const file = join(target, 'registry.json');
  if (!existsSync(file)) return [];
  try {
    return [...JSON.parse(readFileSync(file, 'utf8')).remotes];
  } catch (cause) {
    throw new StartError(`${file} is not a registry. Choose another folder.`, { cause });
  }
}

function writeWhole(folder: string, name: string, content: string): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${name}.new`), content);
  renameSync(join(folder, `${name}.new`), join(folder, name));
}
