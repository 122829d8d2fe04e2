// Plain JavaScript, because Cypress's configuration loads it too.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { simpleParser } from 'mailparser';

export async function mailedLink(dataDir, to) {
  const outbox = join(dataDir, 'outbox');
  for (let tries = 0; tries < 120; tries++) {
    const files = existsSync(outbox) ? readdirSync(outbox).filter((file) => file.endsWith('.eml')) : [];
    const mails = await Promise.all(
      files.sort().map((file) => simpleParser(readFileSync(join(outbox, file)))),
    );
    const link = mails.findLast((mail) => mail.to.text === to)?.text.match(/http\S+/)?.[0];
    if (link) return link;
    await sleep(250);
  }
  throw new Error(`No mail with a link reached ${to} in ${outbox}.`);
}
