import { readFile, rm, stat } from 'node:fs/promises';
import type { Agent } from '../Agent';
import { mediaFile } from '../files';
import { keepDoing } from '../keepDoing';
import { Refusal } from '../Portal';
import { messageOf } from '../SwitchError';
import { eventsOf } from './eventsOf';
import { readLine, type SwitchEvent } from './journalLines';

/** A WAV file that is no longer than its header has no sound in it. */
const emptyBytes = 44;

export function deliverEvents(agent: Agent): Promise<void> {
  return keepDoing(agent, { task: 'Delivering events', everyMs: 100 }, async () => {
    while (!agent.stopping.aborted && (await agent.journal.deliverNext((lines) => deliver(agent, lines))));
  });
}

/** A file is deleted only when the portal has taken the event that names it. */
async function deliver(agent: Agent, lines: string[]): Promise<void> {
  const events: SwitchEvent[] = [];
  for (const event of lines.flatMap((line) => eventsIn(agent, line))) {
    if (!('media_id' in event) || (await upload(agent, event.media_id))) events.push(event);
  }
  if (events.length === 0) return;

  const { unusable } = await agent.portal.post('events', events, 60_000);
  for (const event of events) {
    const refusal = unusable.find(({ id }) => id === event.id);
    if (refusal) agent.log(`The portal could not use ${event.id}: ${refusal.reason}`);
    else if ('media_id' in event) await rm(mediaFile(agent.settings, event.media_id), { force: true });
  }
}

function eventsIn({ log }: Agent, line: string): SwitchEvent[] {
  try {
    const entry = readLine(line);
    return entry ? eventsOf(entry) : [];
  } catch (error) {
    log(
      `Skipping a damaged line of the event log (${messageOf(error)}): ${JSON.stringify(line.slice(0, 200))}`,
    );
    return [];
  }
}

/** False if there is nothing to deliver: it was never recorded, was delivered before a crash, or is refused. */
async function upload({ settings, portal, log }: Agent, mediaId: string): Promise<boolean> {
  const file = mediaFile(settings, mediaId);
  const { size } = await stat(file).catch(() => ({ size: 0 }));
  if (size <= emptyBytes) {
    await rm(file, { force: true });
    return false;
  }
  try {
    await portal.upload(mediaId, await readFile(file));
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    log(`The portal refused ${file}, which stays there: ${error.message}`);
    return false;
  }
}
