import { setTimeout as sleep } from 'node:timers/promises';
import type { Agent } from './Agent';
import { messageOf } from './SwitchError';

const retryMs = 1000;

/** Repeats `work` until the agent stops. A failure is logged when it begins and when it is over, not at each try. */
export async function keepDoing(
  { log, stopping }: Pick<Agent, 'log' | 'stopping'>,
  { task, everyMs = 0 }: { task: string; everyMs?: number },
  work: () => Promise<void>,
): Promise<void> {
  let failure: string | undefined;
  while (!stopping.aborted) {
    try {
      await work();
      if (failure) log(`${task}: working again.`);
      failure = undefined;
    } catch (error) {
      if (!stopping.aborted && failure !== messageOf(error)) log(`${task}: ${messageOf(error)}`);
      failure = messageOf(error);
    }
    await sleep(failure ? retryMs : everyMs, undefined, { signal: stopping }).catch(() => undefined);
  }
}
