import { existsSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import type { StepOf } from '@patchbay/shared-routing';
import { word } from '../asterisk/safe';
import { cacheFile, writeWhole } from '../files';
import { messageOf } from '../SwitchError';
import type { Call } from './Call';

const longestSilenceSeconds = 10;
const greetingLimitMs = 3000;

export async function takeMessage(call: Call, step: StepOf<'voicemail'>): Promise<void> {
  const { channel } = call;
  call.stand(step.reason === 'blocked' ? 'blocked' : 'missed');
  const greeting = step.skip_greeting ? [] : [(await ownGreeting(call, step.greeting)) ?? 'vm-nobodyavail'];
  await channel.answer();
  await channel.play([...greeting, ...(step.skip_instructions ? [] : ['vm-intro'])], '#');

  call.stand('voicemail');
  // `k` keeps the file when the caller hangs up, which is how most messages end.
  await call.finishWith(
    'Record',
    call.expectMessage(step.line_id, 'wav'),
    longestSilenceSeconds,
    step.max_s,
    'k',
  );
  await channel.play(['vm-goodbye']);
}

/** Undefined if there is none, or it cannot be had now: the message matters more than the greeting. */
async function ownGreeting({ agent }: Call, mediaId: string | undefined): Promise<string | undefined> {
  if (mediaId === undefined) return undefined;
  // Asterisk adds the extension itself.
  const prompt = cacheFile(agent.settings, word(mediaId));
  if (existsSync(`${prompt}.wav`)) return prompt;
  const fetched = agent.portal
    .download(`media/${word(mediaId)}?as=wav`)
    .then(({ content }) => {
      writeWhole(`${prompt}.wav`, content);
      return prompt;
    })
    .catch((error: unknown) => void agent.log(`Could not play the greeting ${mediaId}: ${messageOf(error)}`));
  // One that comes too late for this caller is there for the next.
  return Promise.race([fetched, setTimeout(greetingLimitMs, undefined)]);
}
