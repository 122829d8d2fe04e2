import { readdir, rm, stat } from 'node:fs/promises';
import type { Agent } from '../Agent';
import { cacheFile } from '../files';
import { keepDoing } from '../keepDoing';

const hourMs = 3_600_000;

/** Greetings and outgoing faxes are customers' data, and are not kept here for long. */
export function tidyCache(agent: Agent): Promise<void> {
  return keepDoing(agent, { task: 'Tidying', everyMs: hourMs }, async () => {
    for (const name of await readdir(cacheFile(agent.settings, ''))) {
      const file = cacheFile(agent.settings, name);
      if ((await stat(file)).mtimeMs < Date.now() - 6 * hourMs)
        await rm(file, { recursive: true, force: true });
    }
  });
}
