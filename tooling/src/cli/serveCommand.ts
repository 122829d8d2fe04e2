import { fetchAsteriskIfNeeded, runSwitch } from '@patchbay/switch';
import { resolve } from 'node:path';
import type { Command } from '@patchbay/kit/cli/Command';
import { stopSignal } from '@patchbay/kit/cli/stopSignal';
import { serve } from '@patchbay/server';
import { workspaceRoot } from '../workspace';
import { logOfSwitch } from './switchCommand';

const echoNote = 'Sign in as a customer, turn on the phone in the toolbar, and dial *43 to hear yourself.';

export const serveCommand: Command = {
  summary: 'Run the portal and its API',
  help: `Usage: patchbay serve [--demo] [--switch] [--new-secret]

Runs the portal and its API until it is interrupted.

  --demo          Add sample data and accounts, and simulate the carrier
  --switch        Run the switch too, and on Debian fetch Asterisk if need be. For trying calls:
                  they end with the portal, which they do not under "patchbay switch"
  --new-secret    Start although the data is encrypted under another secret. Everyone is signed
                  out, and SIP passwords, provisioning addresses, carrier keys, PINs and
                  two-step sign-in must be set up again. For a secret that was lost or got out.
                  The PINs of mailboxes and bridges are kept if PATCHBAY_OLD_SECRET is set

Its settings are environment variables, such as PORT, HOST, PATCHBAY_DATA_DIR and
DATABASE_URL. docs/configuration.md lists them all.`,
  options: { demo: { type: 'boolean' }, switch: { type: 'boolean' }, 'new-secret': { type: 'boolean' } },

  async run({ demo, switch: withSwitch, 'new-secret': newSecret }) {
    const folder = resolve(process.env.PATCHBAY_DATA_DIR || '.patchbay', 'asterisk');
    const asteriskRoot = withSwitch ? fetchAsteriskIfNeeded(process.env, folder) : undefined;
    const server = await serve({
      env: process.env,
      portalRoot: workspaceRoot,
      demo: demo === true,
      newSecret: newSecret === true,
    });
    const stopped = stopSignal();
    try {
      const env = { ...process.env, PATCHBAY_URL: server.url, PATCHBAY_ASTERISK_ROOT: asteriskRoot };
      const pbx = withSwitch ? await runSwitch(env, logOfSwitch) : undefined;
      const notes = [...server.notes, ...(pbx ? ['', ...pbx.notes, echoNote] : [])];
      console.log([`\nPatchbay is running at ${server.url}\n`, ...notes, ''].join('\n'));
      await stopped;
      await pbx?.stop();
    } finally {
      await server.stop();
    }
  },
};
