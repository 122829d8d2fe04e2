import { join } from 'node:path';
import type { Agent } from '../Agent';
import { hasModule } from '../asterisk/program';
import { modules } from '../asterisk/modules';
import { accountSections } from '../asterisk/sipConfiguration';
import { readIfThere, writeWhole } from '../files';
import { keepDoing } from '../keepDoing';

/** Keeps the accounts in a file of Asterisk's own, so that phones register whether or not the portal is there. */
export function syncAccounts(agent: Agent): Promise<void> {
  const { portal, manager, settings, program } = agent;
  const file = join(settings.folder, 'etc/accounts.conf');
  const present = new Set(modules.filter((name) => hasModule(program, name)));
  let applied: string | undefined;
  // An earlier agent may have written the file and died before the reload.
  let isLoaded = false;

  // Changes that come during a reload are taken together by the next.
  return keepDoing(agent, { task: 'Fetching accounts' }, async () => {
    const { version, realm, accounts } = await portal.poll('accounts', applied);
    if (!accounts) return;
    const content = accounts
      .map((account) => accountSections(account, realm, (name) => present.has(name)))
      .join('');
    if (content !== readIfThere(file)) {
      writeWhole(file, content);
      isLoaded = false;
    }
    if (!isLoaded) await manager.send({ Action: 'Reload', Module: 'res_pjsip.so' });
    isLoaded = true;
    applied = version;
  });
}
