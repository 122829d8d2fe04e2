import { join } from 'node:path';
import type { Agent } from '../Agent';
import { word } from '../asterisk/safe';
import { readIfThere, writeWhole } from '../files';
import { keepDoing } from '../keepDoing';

interface Counts {
  unread: number;
  heard: number;
}

const none: Counts = { unread: 0, heard: 0 };

/** Makes each phone's voicemail lamp show what the portal has. */
export async function syncLamps(agent: Agent): Promise<void> {
  const { portal, manager, settings } = agent;
  // So that a new agent can put out a lamp that the last one lit.
  const file = join(settings.folder, 'lamps.json');
  let lit: string[] = JSON.parse(readIfThere(file) ?? '[]');
  let wanted: Map<string, Counts> | undefined;
  let version: string | undefined;
  const shown = new Map<string, Counts>();
  let isStale = false;
  manager.on('ready', () => {
    shown.clear();
    isStale = true;
  });

  async function fetchCounts(): Promise<void> {
    const answer = await portal.poll('lamps', version);
    version = answer.version;
    if (!answer.lamps) return;
    wanted = new Map(answer.lamps.map((lamp) => [lamp.line_id, lamp]));
    isStale = true;
  }

  async function showCounts(): Promise<void> {
    const target = wanted;
    if (!isStale || !target) return;
    const lines = [...new Set([...lit, ...target.keys()])];
    writeWhole(file, JSON.stringify((lit = lines)));
    for (const line of lines) {
      const { unread, heard } = target.get(line) ?? none;
      if (shown.get(line)?.unread === unread && shown.get(line)?.heard === heard) continue;
      const Variable = [`PB_LINE=${word(line)}`, `PB_UNREAD=${unread}`, `PB_HEARD=${heard}`];
      await manager.send({
        Action: 'Originate',
        Channel: 'Local/s@lamp',
        Application: 'NoOp',
        Async: 'true',
        Variable,
      });
      shown.set(line, { unread, heard });
    }
    lit = [...target.keys()];
    isStale = target !== wanted;
  }

  await Promise.all([
    keepDoing(agent, { task: 'Fetching voicemail counts' }, fetchCounts),
    keepDoing(agent, { task: 'Lighting lamps', everyMs: 250 }, showCounts),
  ]);
}
