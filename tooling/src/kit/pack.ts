// Writes what the portal serves under /kit/: a tarball of each package, the starter, and kit.json.
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vendor, type Kit } from '@patchbay/kit/project/Kit';
import { readManifest } from '@patchbay/kit/project/manifest';
import { create } from 'tar';
import { workspaceRoot } from '../workspace';
import { projectFiles } from './projectFiles';
import { stagePackages, stageStarter } from './stage';

const dist = join(workspaceRoot, 'kit/dist');
const scratch = mkdtempSync(join(tmpdir(), 'patchbay-kit-'));

/** Of the `package` in this folder. Equal content gives equal bytes. */
function tarballOf(cwd: string): Buffer {
  const file = join(cwd, 'package.tgz');
  create({ cwd, file, gzip: true, portable: true, noMtime: true, sync: true }, ['package']);
  return readFileSync(file);
}

try {
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist);
  writeFileSync(join(dist, 'patchbay.tgz'), tarballOf(stageStarter(scratch)));

  const tarballs: string[] = [];
  const sources: Record<string, string> = {};
  for (const name of stagePackages(scratch)) {
    const content = tarballOf(join(scratch, name));
    const file = `patchbay-${name}-${createHash('sha256').update(content).digest('hex').slice(0, 12)}.tgz`;
    writeFileSync(join(dist, file), content);
    tarballs.push(file);
    sources[`@patchbay/${name}`] = `file:${vendor}/${file}`;
  }
  const kit: Kit = { version: readManifest(workspaceRoot).version, files: projectFiles(sources), tarballs };
  writeFileSync(join(dist, 'kit.json'), JSON.stringify(kit));
} finally {
  rmSync(scratch, { recursive: true });
}
