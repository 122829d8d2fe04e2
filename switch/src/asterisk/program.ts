import { execFile } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { SwitchError } from '../SwitchError';

/** An installed or unpacked Asterisk. */
export interface Program {
  command: [string, ...string[]];
  modules: string;
  data: string;
  /** The folders of its prompts. */
  voices: { en: string; es?: string };
}

const architecture = `${process.arch === 'arm64' ? 'aarch64' : 'x86_64'}-linux-gnu`;

export function findProgram(root: string | undefined, searchPath = ''): Program {
  const first = (what: string, candidates: string[]): string => {
    const found = candidates.find((candidate) => existsSync(candidate));
    if (found) return found;
    throw new SwitchError(
      `Asterisk's ${what} was not found ${root ? `in ${root}` : 'here'}. Install Asterisk 22.2 or later, or see docs/telephony.md.`,
    );
  };
  const under = (...paths: string[]): string[] => paths.map((path) => join(root ?? '/', path));

  const folders = root ? under('usr/sbin') : [...searchPath.split(delimiter).filter(Boolean), '/usr/sbin'];
  const binary = first(
    'program',
    folders.map((folder) => join(folder, 'asterisk')),
  );
  const modules = first(
    'folder of modules',
    under(`usr/lib/${architecture}`, 'usr/lib', 'usr/lib64').map((folder) =>
      join(folder, 'asterisk/modules'),
    ),
  );
  const sounds = first('folder of prompts', under('usr/share/asterisk/sounds', 'var/lib/asterisk/sounds'));
  const voiceOf = (language: string): string | undefined =>
    readdirSync(sounds)
      .sort()
      .find((name) => name.startsWith(language) && existsSync(join(sounds, name, 'digits')));
  return {
    command: root ? withOwnLibraries(root, binary) : [binary],
    modules,
    data: join(sounds, '..'),
    voices: { en: voiceOf('en') ?? 'en', es: voiceOf('es') },
  };
}

/** An unpacked Asterisk needs a newer C library than the system has, and so the loader that came with that. */
function withOwnLibraries(root: string, binary: string): Program['command'] {
  const libraries = join(root, 'usr/lib', architecture);
  const loader = readdirSync(libraries).find((name) => name.startsWith('ld-linux'));
  return loader ? [join(libraries, loader), '--library-path', libraries, binary] : [binary];
}

/** An earlier one takes no password as a digest, and so would start and then refuse every phone. */
export async function checkVersion({ command: [command, ...args] }: Pick<Program, 'command'>): Promise<void> {
  const { stdout } = await promisify(execFile)(command, [...args, '-V']);
  const [, major, minor] = /(\d+)\.(\d+)/.exec(stdout) ?? [];
  if (!(Number(major) > 22 || (Number(major) === 22 && Number(minor) >= 2)))
    throw new SwitchError(
      `This is ${stdout.trim()}, and Patchbay needs 22.2 or later. See docs/telephony.md.`,
    );
}

export function hasModule({ modules }: Program, name: string): boolean {
  return existsSync(join(modules, `${name}.so`));
}
