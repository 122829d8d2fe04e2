import { createHash } from 'node:crypto';
import { isFileName } from '@patchbay/shared-api/rules';
import type { Release } from './release';

export type Files = Map<string, Buffer>;

export function integrityOf(content: Buffer): string {
  return `sha384-${createHash('sha384').update(content).digest('base64')}`;
}

/** Each way in which the files are not those that the release describes. */
export function faultsInFiles(release: Release, files: Files): string[] {
  const listed = new Map(Object.entries(release.files));
  const needed = [release.entry.file, ...Object.values(release.modules).flatMap((module) => module.files)];

  const faults = [...new Set([...listed.keys(), ...files.keys(), ...needed])].flatMap((name) => {
    const content = files.get(name);
    if (!isFileName(name))
      return `${JSON.stringify(name)} is not the name of a file inside the release's folder.`;
    if (!listed.has(name)) return `${name} has no hash in release.json.`;
    if (!content) return `${name} is missing.`;
    return integrityOf(content) === listed.get(name) ? [] : `${name} does not match its hash.`;
  });
  const unbuilt = [...release.routes, ...release.slots].filter(
    ({ module }) => !Object.hasOwn(release.modules, module),
  );
  return [...faults, ...unbuilt.map(({ module }) => `The module ${module} is declared, but was not built.`)];
}
