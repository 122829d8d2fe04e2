import { readdir, rm } from 'node:fs/promises';
import type { CustomerDocument } from '@patchbay/shared-routing';
import type { Agent } from '../Agent';
import { section } from '../asterisk/ini';
import { loadFile } from '../asterisk/loadFile';
import { musicClass } from '../asterisk/officeNames';
import { word } from '../asterisk/safe';
import { soundFile, writeWhole } from '../files';
import { keepDoing } from '../keepDoing';
import { ifRefused } from '../Portal';

/** Keeps what offices play to their callers on the disk, so that it is heard without the portal too. */
export function syncSounds(agent: Agent): Promise<void> {
  const { settings, portal, manager, routing } = agent;
  let seen: string | undefined;

  return keepDoing(agent, { task: 'Fetching prompts and music', everyMs: 250 }, async () => {
    const { version, documents, isUsable } = routing.snapshot;
    if (version === seen || !isUsable || !manager.isConnected) return;
    const customers = [...documents.values()].filter((document) => document.kind === 'customer');
    const wanted = new Set(customers.flatMap(soundsOf).map((id) => `${word(id)}.wav`));
    const kept = new Set(await readdir(soundFile(settings, '')));

    for (const name of wanted) {
      // One that is refused has just been replaced, and the next version will say so.
      const sound =
        !kept.has(name) &&
        (await portal.download(`media/${name.replace('.wav', '')}?as=wav`).catch(ifRefused));
      if (!sound) continue;
      writeWhole(soundFile(settings, name), sound.content);
      kept.add(name);
    }
    const classes = customers.flatMap(({ customer }) =>
      customer.music && kept.has(`${word(customer.music)}.wav`)
        ? section(musicClass(customer), {
            mode: 'playlist',
            entry: soundFile(settings, word(customer.music)),
          })
        : [],
    );
    await loadFile(agent, 'music', classes.sort().join(''), ['res_musiconhold.so']);
    for (const name of kept) if (!wanted.has(name)) await rm(soundFile(settings, name));
    seen = version;
  });
}

function soundsOf({ customer, menus, office, lines }: CustomerDocument): string[] {
  const greetings = office.shared_mailboxes.map(
    ({ line_id }) => lines.find(({ id }) => id === line_id)?.voicemail.greeting_file_id,
  );
  return [customer.music, ...menus.map(({ prompt }) => prompt), ...greetings].flatMap((id) => id ?? []);
}
