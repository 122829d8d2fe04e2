import { isIP } from 'node:net';
import { join } from 'node:path';
import type { Agent } from '../Agent';
import { blockList } from '../asterisk/sipConfiguration';
import { readIfThere, writeWhole } from '../files';
import { keepDoing } from '../keepDoing';
import { registrationOf } from '../sync/registrations';
import { Guessers } from './Guessers';

const saveEveryMs = 60_000;

/** Has Asterisk refuse the addresses that guess passwords. */
export async function blockGuessers(agent: Agent): Promise<void> {
  const { manager, settings, log } = agent;
  const file = join(settings.folder, 'trusted.json');
  const guessers = new Guessers(new Map(JSON.parse(readIfThere(file) ?? '[]')));
  let inForce: string[] = [];
  let hasMissedSignIns = true;
  let saveAt = 0;

  manager.on('ready', () => (hasMissedSignIns = true));
  manager.on('event', ({ Event, RemoteAddress = '' }) => {
    // Such as IPV4/UDP/192.0.2.1/5060.
    const [, , address = ''] = RemoteAddress.split('/');
    if (!isIP(address)) return;
    if (Event === 'SuccessfulAuth') guessers.succeeded(address);
    if (Event === 'ChallengeResponseFailed' || Event === 'InvalidPassword') guessers.failed(address);
  });

  const save = (): void => writeWhole(file, JSON.stringify(guessers.trust()));
  await keepDoing(agent, { task: 'Blocking password guessers', everyMs: 250 }, async () => {
    if (hasMissedSignIns) {
      for (const { ip } of (await manager.list('PJSIPShowContacts')).flatMap(registrationOf))
        guessers.succeeded(ip);
      hasMissedSignIns = false;
    }
    const blocked = guessers.blocked();
    if (blocked.join() !== inForce.join()) {
      writeWhole(join(settings.folder, 'etc/acl.conf'), blockList(blocked));
      await manager.send({ Action: 'Reload', Module: 'acl' });
      const added = blocked.filter((address) => !inForce.includes(address));
      if (added.length > 0)
        log(`Blocking for a while, for guessing passwords: ${added.slice(0, 20).join(', ')}.`);
      inForce = blocked;
    }
    if (Date.now() < saveAt) return;
    saveAt = Date.now() + saveEveryMs;
    save();
  });
  save();
}
