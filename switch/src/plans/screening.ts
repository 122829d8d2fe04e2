import { cacheFile } from '../files';
import type { Call } from './Call';

const longest = { silenceSeconds: 2, nameSeconds: 5 };

/** Has the caller say who they are, once in a call. [confirm] plays that to whoever answers. */
export async function askName(call: Call): Promise<void> {
  const { channel, agent } = call;
  if (await channel.get('PB_INTRODUCTION')) return;
  const name = cacheFile(agent.settings, `name-${call.id.replaceAll('.', '-')}`);
  if (!call.run.isAnswered) await call.answer();
  await channel.play(['priv-recordintro'], '#');
  await channel.run('Record', `${name}.wav`, longest.silenceSeconds, longest.nameSeconds);
  await channel.play(['auth-thankyou']);
  channel.set({ __PB_INTRODUCTION: `followme/call-from&${name}` });
}
