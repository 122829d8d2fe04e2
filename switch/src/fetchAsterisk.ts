import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { shipped } from './asterisk/configuration';
import { findProgram } from './asterisk/program';
import { SwitchError } from './SwitchError';

/** What PATCHBAY_ASTERISK_ROOT must be. Where none is set or installed, Debian's Asterisk is unpacked into `folder`, once. */
export function fetchAsteriskIfNeeded(
  env: Record<string, string | undefined>,
  folder: string,
): string | undefined {
  if (process.platform !== 'linux') throw new SwitchError('The switch runs only on Linux.');
  if (env.PATCHBAY_ASTERISK_ROOT || isInstalled(env.PATH)) return env.PATCHBAY_ASTERISK_ROOT;
  const { status } = spawnSync('bash', [join(shipped(), '../fetch-asterisk.sh'), folder], {
    env,
    stdio: 'inherit',
  });
  if (status !== 0)
    throw new SwitchError(
      'Asterisk could not be fetched, which works only on Debian. Install 22.2 or later: see docs/telephony.md.',
    );
  return join(folder, 'root');
}

function isInstalled(searchPath: string | undefined): boolean {
  try {
    findProgram(undefined, searchPath);
    return true;
  } catch (error) {
    if (error instanceof SwitchError) return false;
    throw error;
  }
}
