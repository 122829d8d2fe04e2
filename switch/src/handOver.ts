import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { readIfThere, writeWhole } from './files';
import { SwitchError } from './SwitchError';

/** Tells an agent to go, and leave Asterisk running. */
export const handOverSignal = 'SIGUSR2';

const patienceMs = 30_000;

/** A process's id and when it started, since after a reboot the id alone may be another program's. */
function identityOf(pid: number): string | undefined {
  try {
    const fields = readIfThere(`/proc/${pid}/stat`)
      ?.replace(/^.*\) /s, '')
      .split(' ');
    return fields && fields[0] !== 'Z' ? `${pid} ${fields[19]}` : undefined;
  } catch {
    return undefined;
  }
}

export function noteAgent(folder: string): void {
  writeWhole(join(folder, 'agent.pid'), identityOf(process.pid) ?? '');
}

/** Resolves once no agent runs on the folder. */
export async function askToHandOver(folder: string): Promise<void> {
  const noted = readIfThere(join(folder, 'agent.pid')) ?? '';
  const pid = Number.parseInt(noted);
  if (identityOf(pid) !== noted) return;
  process.kill(pid, handOverSignal);
  const deadline = Date.now() + patienceMs;
  while (identityOf(pid) === noted) {
    if (Date.now() > deadline) throw new SwitchError(`The running agent, process ${pid}, does not stop.`);
    await sleep(20);
  }
}
