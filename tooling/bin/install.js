// Installs the dependencies unless they already match the lockfile. It runs on a fresh clone: only Node is here.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const root = new URL('../../', import.meta.url);
const stamp = new URL('node_modules/.lockfile-hash', root);

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Patchbay needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

// A new remote is not yet in the lockfile, and installing adds it.
const lockfileHash = () =>
  createHash('sha256')
    .update(readFileSync(new URL('package-lock.json', root)))
    .update(
      readdirSync(root)
        .filter((name) => name.startsWith('mf-'))
        .join(),
    )
    .digest('hex');

if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== lockfileHash()) {
  console.log('Installing dependencies…');
  // An installation that is cut short matches no lockfile.
  rmSync(stamp, { force: true });
  const { status } = spawnSync('npm install --include=dev --no-audit --no-fund', {
    cwd: root,
    shell: true,
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, lockfileHash());
}
