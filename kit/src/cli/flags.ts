import type { Flags } from './Command';
import { CommandError } from './CommandError';

export function wholeNumber(flags: Flags, name: string, most: number): number | undefined {
  const given = flags[name];
  if (given === undefined) return undefined;
  if (typeof given === 'string' && /^\d+$/.test(given) && Number(given) <= most) return Number(given);
  throw new CommandError(`--${name} must be a whole number from 0 to ${most}.`);
}

export function isWebAddress(text: string): boolean {
  return /^https?:\/\//.test(text) && URL.canParse(text);
}

/** Without its closing slash. */
export function webAddress(flags: Flags, name: string): string | undefined {
  const given = flags[name];
  if (given === undefined) return undefined;
  if (typeof given === 'string' && isWebAddress(given)) return given.replace(/\/+$/, '');
  throw new CommandError(`--${name} must be an http:// or https:// address.`);
}
