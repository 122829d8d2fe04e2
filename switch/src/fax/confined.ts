import { spawn } from 'node:child_process';
import { accessSync, constants, realpathSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Programs, libraries and fonts. Nothing of the switch's or of its users' is kept in these. */
const systemPaths = [
  ...['', '/usr', '/usr/local'].flatMap((root) => ['bin', 'lib', 'lib64'].map((name) => `${root}/${name}`)),
  ...['/usr/libexec', '/usr/share', '/usr/local/share'],
  ...['alternatives', 'fonts', 'ghostscript', 'ld.so.cache', 'libreoffice'].map((name) => `/etc/${name}`),
  ...['/var/cache/fontconfig', '/var/lib/ghostscript', '/var/lib/libreoffice'],
];
const scratchBytes = 512 * 2 ** 20;
const mostTasks = 512;

export interface Confined {
  /** As `findOnPath` gives it. */
  program: string;
  args: string[];
  /** The one file that it is given, and the one that is taken from it. Both are in its working folder. */
  input: { name: string; content: Buffer };
  output: string;
  limits: { seconds: number; memoryBytes: number; outputBytes: number };
  signal: AbortSignal;
}

export type Outcome = { output: Buffer } | { failure: 'failed' | 'too slow' | 'too large' };

/** The system cannot confine a program. The message is for the operator. */
export class CannotConfine extends Error {}

export function findOnPath(name: string): string | undefined {
  for (const folder of (process.env.PATH ?? '').split(delimiter)) {
    try {
      accessSync(join(folder, name), constants.X_OK);
      return realpathSync(join(folder, name));
    } catch {
      continue;
    }
  }
  return undefined;
}

/**
 * Runs a program under bubblewrap, with no network, no environment, no other process in sight, and no file but the
 * system's and its input. It writes only to a folder in memory, so its output comes back through a pipe.
 */
export function runConfined(job: Confined): Promise<Outcome> {
  const { input, limits, signal } = job;
  const bwrap = findOnPath('bwrap');
  if (!bwrap) return Promise.reject(new CannotConfine('bubblewrap is not installed.'));

  return new Promise((resolve, reject) => {
    const child = spawn(bwrap, [...sandbox(job.program), ...command(job)], {
      env: { PATH: '/usr/local/bin:/usr/bin:/bin', HOME: '/tmp', LANG: 'C.UTF-8' },
      signal,
      killSignal: 'SIGKILL',
    });
    const end = (outcome: Outcome): void => {
      child.kill('SIGKILL');
      resolve(outcome);
    };
    const timer = setTimeout(() => end({ failure: 'too slow' }), limits.seconds * 1000);
    const chunks: Buffer[] = [];
    let [bytes, complaint] = [0, ''];

    child.stdout.on('data', (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes > limits.outputBytes) end({ failure: 'too large' });
      else chunks.push(chunk);
    });
    child.stderr.on('data', (chunk: Buffer) => (complaint = `${complaint}${chunk}`.slice(0, 500)));
    child.on('error', reject).on('close', (code) => {
      clearTimeout(timer);
      // The program's own messages are dropped, so any that is left is from setting it up.
      if (code !== 0 && complaint) reject(new CannotConfine(complaint.trim()));
      else resolve(code === 0 && bytes > 0 ? { output: Buffer.concat(chunks) } : { failure: 'failed' });
    });
    // A sandbox that did not start reads nothing, and says why as it closes.
    child.stdin.on('error', () => undefined).end(input.content);
  });
}

function sandbox(program: string): string[] {
  // A program from its own makers keeps all its parts in one folder under /opt.
  const [own = program] = /^\/opt\/[^/]+/.exec(program) ?? [];
  return [
    ...['--unshare-all', '--unshare-user', '--cap-drop', 'ALL', '--die-with-parent', '--new-session'],
    ...['--proc', '/proc', '--dev', '/dev', '--size', String(scratchBytes), '--tmpfs', '/tmp'],
    ...[...systemPaths, own].flatMap((path) => ['--ro-bind-try', path, path]),
    ...['--remount-ro', '/proc', '--remount-ro', '/dev', '--remount-ro', '/', '--chdir', '/tmp'],
  ];
}

function command({ program, args, input, output, limits }: Confined): string[] {
  const script = 'exec 2>/dev/null; result=$2; cat >"$1" && shift 2 && "$@" >/dev/null && cat "$result"';
  return [
    ...['prlimit', `--as=${limits.memoryBytes}`, `--nproc=${mostTasks}`, '--core=0'],
    ...['sh', '-c', script, 'sh', input.name, output, program, ...args],
  ];
}
