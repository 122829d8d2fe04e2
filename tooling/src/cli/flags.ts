import { StartError } from '@patchbay/server';
import type { Flags } from './Command';

export function wholeNumber(flags: Flags, name: string, most: number): number | undefined {
  const given = flags[name];
  if (given === undefined) return undefined;
  if (typeof given === 'string' && /^\d+$/.test(given) && Number(given) <= most) return Number(given);
  throw new StartError(`--${name} must be a whole number from 0 to ${most}.`);
}

/** Without its closing slash. */
export function webAddress(flags: Flags, name: string): string | undefined {
  const given = flags[name];
  if (given === undefined) return undefined;
  if (typeof given === 'string' && /^https?:\/\//.test(given) && URL.canParse(given))
    return given.replace(/\/+$/, '');
  throw new StartError(`--${name} must be an http:// or https:// address.`);
}
