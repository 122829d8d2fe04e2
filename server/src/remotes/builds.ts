// The shell and the remotes as their builds left them on disk.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isFileName } from '@patchbay/shared-api/rules';
import { faultsInFiles, type Files } from './checkFiles';
import type { Offer } from './checkFit';
import { asRelease, type Release } from './release';
import { refuseFaults } from './remotes';

export interface Build {
  release: Release;
  files: Files;
}

export function remoteFolders(root: string): string[] {
  return readdirSync(root).filter((name) => name.startsWith('mf-'));
}

export function isBuilt(root: string, name: string): boolean {
  return existsSync(join(root, name, 'dist', name === 'shell' ? 'offer.json' : 'release.json'));
}

/** Throws, with the reason, if the build is damaged. */
export function readBuild(dist: string): Build {
  const release = asRelease(JSON.parse(readFileSync(join(dist, 'release.json'), 'utf8')));
  const present = Object.keys(release.files).filter(
    (file) => isFileName(file) && existsSync(join(dist, file)),
  );
  const files = new Map(present.map((file) => [file, readFileSync(join(dist, file))]));
  refuseFaults(release, faultsInFiles(release, files));
  return { release, files };
}

export function readShellOffer(root: string): Omit<Offer, 'operations'> {
  return JSON.parse(readFileSync(join(root, 'shell/dist/offer.json'), 'utf8'));
}
