import { existsSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import type { Agent } from '../Agent';
import { word } from '../asterisk/safe';
import { cacheFile, soundFile, writeWhole } from '../files';
import { messageOf } from '../SwitchError';

const patienceMs = 3000;

/**
 * A greeting's or a prompt's file, without the ending that Asterisk adds. Undefined if there is none, or it cannot be had
 * now: the call matters more.
 */
export async function fetchedSound(
  { settings, portal, log }: Agent,
  mediaId: string | undefined,
): Promise<string | undefined> {
  if (mediaId === undefined) return undefined;
  const cached = cacheFile(settings, word(mediaId));
  const kept = [soundFile(settings, word(mediaId)), cached].find((file) => existsSync(`${file}.wav`));
  if (kept) return kept;
  const fetched = portal
    .download(`media/${word(mediaId)}?as=wav`)
    .then(({ content }) => {
      writeWhole(`${cached}.wav`, content);
      return cached;
    })
    .catch((error: unknown) => void log(`Could not play ${mediaId}: ${messageOf(error)}`));
  // One that comes too late for this caller is there for the next.
  return Promise.race([fetched, setTimeout(patienceMs, undefined)]);
}
