import type { Agent } from '../Agent';
import type { Channel } from '../asterisk/Channel';
import { word } from '../asterisk/safe';

/** Twice what a trunk with the most paths would use to fill them all at once, and then five a second. */
const calls = { most: 40, overMs: 8000 };
const hushSeconds = 5;

export function isFlooding({ allowances }: Agent, username: string): boolean {
  return !allowances.take(`calls of ${username}`, calls.most, calls.overMs);
}

/** Has the dialplan refuse the account's calls by itself for a while, all but those to emergency services. */
export async function hush({ allowances, log }: Agent, channel: Channel, username: string): Promise<void> {
  if (allowances.take(`word of ${username}`, 1, 60_000))
    log(`The account ${username} is flooding the switch with calls.`);
  const until = Math.ceil(Date.now() / 1000) + hushSeconds;
  channel.set({ [`GLOBAL(PB_HUSH_${word(username)})`]: until, PB_RESULT: 'rejected' });
  await channel.run('PJSIPHangup', 503);
}
