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

/** The portal may cut off a larger upload unanswered, which looks like an outage and would hold up every later event. */
const mostBytes = 64 * 2 ** 20;

/** Too large, or not a WAV or TIFF file. Any other refusal may pass, and is not worth a voicemail. */
const faultsOfFile = [413, 422];

type Courier = Pick<Agent, 'settings' | 'portal' | 'journal' | 'log' | 'stopping'>;

export function deliverEvents(agent: Courier): Promise<void> {
  return keepDoing(agent, { task: 'Delivering events', everyMs: 100 }, async () => {
    while (!agent.stopping.aborted && (await agent.journal.deliverNext((lines) => deliver(agent, lines))));
  });
}

/** A file is deleted only when the portal has taken the event that names it. */
async function deliver(agent: Courier, lines: string[]): Promise<void> {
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

function eventsIn({ log }: Courier, line: string): SwitchEvent[] {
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
async function upload({ settings, portal, log }: Courier, mediaId: string): Promise<boolean> {
  const file = mediaFile(settings, mediaId);
  const { size } = await stat(file).catch(() => ({ size: 0 }));
  if (size <= emptyBytes) {
    await rm(file, { force: true });
    return false;
  }
  if (size > mostBytes) {
    log(`${file} is too large for the portal, and stays there.`);
    return false;
  }
  try {
    await portal.upload(mediaId, await readFile(file));
    return true;
  } catch (error) {
    if (!(error instanceof Refusal && faultsOfFile.includes(error.status))) throw error;
    log(`The portal refused ${file}, which stays there: ${error.message}`);
    return false;
  }
}
