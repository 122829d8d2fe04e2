import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../e2e/support/Portal';

const releasedCommit = '58933d593304cf2766a10f84996d615d9de2eb86';

/** A built Patchbay. */
export interface Version {
  name: 'current' | 'released';
  /** Its `patchbay` command. */
  command: string;
}

const commandIn = (folder: string): string => join(folder, 'tooling/bin/patchbay.js');

export const current: Version = { name: 'current', command: commandIn(root) };

/** 0.1.0, which is built from the repository's history the first time. */
export function released(): Version {
  const folder = join(root, '.cache/released');
  const mark = join(folder, '.built');
  if (!existsSync(mark)) {
    console.log('Building 0.1.0…');
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    const input = execFileSync('git', ['archive', releasedCommit], { cwd: root, maxBuffer: Infinity });
    execFileSync('tar', ['-x'], { cwd: folder, input });
    execFileSync('npm', ['run', '--silent', 'build'], {
      cwd: folder,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    writeFileSync(mark, '');
  }
  return { name: 'released', command: commandIn(folder) };
}
