import { join } from 'node:path';
import type { Agent } from '../Agent';
import { readIfThere, writeWhole } from '../files';

/** The mark is written once Asterisk has read the file, so that a reload is neither missed nor repeated. */
export async function loadFile(
  { settings, manager }: Agent,
  name: string,
  content: string,
  readers: string[],
): Promise<void> {
  const file = join(settings.folder, 'etc', `${name}.conf`);
  if (readIfThere(`${file}.loaded`) === content) return;
  writeWhole(file, content);
  for (const Module of readers) await manager.send({ Action: 'Reload', Module });
  writeWhole(`${file}.loaded`, content);
}
