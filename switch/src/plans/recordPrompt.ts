import { rename, rm } from 'node:fs/promises';
import type { StepOf } from '@patchbay/shared-routing';
import { cacheFile, mediaFile } from '../files';
import { noteMedia, promptName } from '../outbox/media';
import type { Call } from './Call';

const keys = { accept: '1', listen: '2', again: '3' };
const longestSilenceSeconds = 5;

/** Only a recording that is accepted replaces the menu's prompt. */
export async function recordPrompt(
  call: Call,
  { line_id, menu_id, code, max_s }: StepOf<'record_prompt'>,
): Promise<void> {
  const { channel, agent } = call;
  const draft = cacheFile(agent.settings, `recording-${call.id.replaceAll('.', '-')}`);
  const anyKey = Object.values(keys).join('');
  call.stand('connected');
  await call.finishWith('Answer');
  try {
    let key: string | undefined = keys.again;
    while (key === keys.again || key === keys.listen) {
      await channel.play([key === keys.again ? call.prompt('record') : draft], '#');
      if (key === keys.again) await channel.run('Record', `${draft}.wav`, longestSilenceSeconds, max_s);
      key = await channel.play(['vm-review', 'silence/5', 'vm-review', 'silence/5'], anyKey);
    }
    if (key !== keys.accept) return;
    const file = mediaFile(agent.settings, promptName(call.id));
    noteMedia(file, { line_id: line_id ?? '', menu_id, code });
    await rename(`${draft}.wav`, file);
    await channel.play(['vm-msgsaved']);
  } finally {
    await rm(`${draft}.wav`, { force: true });
  }
}
