import type { Command } from '@patchbay/kit/cli/Command';
import { stopSignal } from '@patchbay/kit/cli/stopSignal';
import { serve } from '@patchbay/server';
import { workspaceRoot } from '../workspace';

export const serveCommand: Command = {
  summary: 'Run the portal and its API',
  help: `Usage: patchbay serve [--demo] [--new-secret]

Runs the portal and its API until it is interrupted.

  --demo          Add sample data and four accounts, and simulate the carrier
  --new-secret    Start although the data is encrypted under another secret. Everyone is signed
                  out, and SIP passwords, provisioning addresses, carrier keys, PINs and
                  two-step sign-in must be set up again. For a secret that was lost or got out.
                  The PINs of mailboxes and bridges are kept if PATCHBAY_OLD_SECRET is set

Its settings are environment variables, such as PORT, HOST, PATCHBAY_DATA_DIR and
DATABASE_URL. docs/configuration.md lists them all.`,
  options: { demo: { type: 'boolean' }, 'new-secret': { type: 'boolean' } },

  async run({ demo, 'new-secret': newSecret }) {
    const server = await serve({
      env: process.env,
      portalRoot: workspaceRoot,
      demo: demo === true,
      newSecret: newSecret === true,
    });
    const stopped = stopSignal();
    console.log([`\nPatchbay is running at ${server.url}\n`, ...server.notes, ''].join('\n'));
    await stopped;
    await server.stop();
  },
};
