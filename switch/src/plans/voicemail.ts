import type { StepOf } from '@patchbay/shared-routing';
import type { Call } from './Call';
import { fetchedSound } from './fetchedSound';

const longestSilenceSeconds = 10;

export async function takeMessage(call: Call, step: StepOf<'voicemail'>): Promise<void> {
  const { channel } = call;
  call.stand(step.reason === 'blocked' ? 'blocked' : 'missed');
  const greeting = step.skip_greeting
    ? []
    : [(await fetchedSound(call.agent, step.greeting)) ?? 'vm-nobodyavail'];
  await channel.answer();
  if (step.is_full) return void (await channel.play([...greeting, 'vm-mailboxfull', 'vm-goodbye']));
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
