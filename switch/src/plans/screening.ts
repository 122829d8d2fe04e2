import { rmSync } from 'node:fs';
import { cacheFile } from '../files';
import type { LiveCall } from '../live/LiveCalls';
import type { Settings } from '../settings';
import type { Call } from './Call';

const longest = { silenceSeconds: 2, nameSeconds: 5 };

/** Has the caller say who they are, once in a call. [confirm] plays that to whoever answers. */
export async function askName(call: Call): Promise<void> {
  const { channel, agent } = call;
  if (await channel.get('PB_INTRODUCTION')) return;
  const name = nameFile(agent.settings, call.id);
  if (!call.run.isAnswered) await call.answer();
  await channel.play(['priv-recordintro'], '#');
  await channel.run('Record', `${name}.wav`, longest.silenceSeconds, longest.nameSeconds);
  await channel.play(['auth-thankyou']);
  channel.set({ __PB_INTRODUCTION: `followme/call-from&${name}` });
}

/** For a call that has ended. One that was planned anew since it gave a name leaves that to `tidyCache`. */
export function forgetName(settings: Settings, { id, run }: LiveCall): void {
  if (run?.plan.steps.some((step) => step.type === 'dial' && step.asks_name))
    rmSync(`${nameFile(settings, id)}.wav`, { force: true });
}

function nameFile(settings: Settings, callId: string): string {
  return cacheFile(settings, `name-${callId.replaceAll('.', '-')}`);
}
