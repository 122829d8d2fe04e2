import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { root } from './support/Portal';

test('building one remote touches no file of the shell or of another remote', () => {
  const fingerprints = (name: string) =>
    readdirSync(join(root, name, 'dist'), { recursive: true, encoding: 'utf8' })
      .map((file) => join(root, name, 'dist', file))
      .filter((file) => statSync(file).isFile())
      .map(
        (file) =>
          `${file} ${statSync(file).mtimeMs} ${createHash('sha256').update(readFileSync(file)).digest('hex')}`,
      );
  const others = readdirSync(root).filter((name) => /^(shell|mf-.*)$/.test(name) && name !== 'mf-devices');
  const before = { own: fingerprints('mf-devices'), others: others.map(fingerprints) };

  // The output is the same as before, so it has to be missing for the build to write it.
  rmSync(join(root, 'mf-devices/dist'), { recursive: true });
  execFileSync('npm', ['run', 'build', '--workspace', 'mf-devices'], { cwd: root });

  expect(fingerprints('mf-devices')).not.toEqual(before.own);
  expect(others.map(fingerprints)).toEqual(before.others);
});
