import type { Agent } from '../Agent';
import { keepDoing } from '../keepDoing';
import { messageOf } from '../SwitchError';
import { eventsOf } from './eventsOf';
import { readLine, type SwitchEvent } from './journalLines';

export function deliverEvents(agent: Agent): Promise<void> {
  return keepDoing(agent, { task: 'Delivering events', everyMs: 100 }, async () => {
    while (!agent.stopping.aborted && (await agent.journal.deliverNext((lines) => deliver(agent, lines))));
  });
}

async function deliver(agent: Agent, lines: string[]): Promise<void> {
  const events = lines.flatMap((line) => eventsIn(agent, line));
  if (events.length === 0) return;
  const { unusable } = await agent.portal.post('events', events, 60_000);
  for (const { id, reason } of unusable) agent.log(`The portal could not use ${id}: ${reason}`);

  const changes = events.filter(({ type }) => type === 'forwarding.changed' || type === 'office.changed');
  if (changes.length > 0) await agent.routing.settle(changes.map(({ id }) => id));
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
