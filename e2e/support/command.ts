import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { root } from './Portal';

type Environment = Record<string, string | undefined>;

/** Runs `patchbay` to its end, and resolves to what it printed. Rejects, with its errors, if it fails. */
export async function patchbay(
  args: string[],
  env: Environment,
  { input = '', bin = 'tooling/bin/patchbay.js' } = {},
) {
  const running = promisify(execFile)(process.execPath, [bin, ...args], {
    cwd: root,
    env: { PATH: process.env.PATH, ...env },
    timeout: 300_000,
  });
  running.child.stdin?.end(input);
  return (await running).stdout;
}
