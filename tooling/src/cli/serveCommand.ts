import { serve } from '@patchbay/server';
import { workspaceRoot } from '../workspace';
import type { Command } from './Command';
import { stopSignal } from './stopSignal';

export const serveCommand: Command = {
  summary: 'Run the portal and its API',
  help: `Usage: patchbay serve [--demo]

Runs the portal and its API until it is interrupted.

  --demo    Add sample data and four accounts, and simulate the carrier

Its settings are environment variables, such as PORT, HOST, PATCHBAY_DATA_DIR and
DATABASE_URL. docs/configuration.md lists them all.`,
  options: { demo: { type: 'boolean' } },

  async run({ demo }) {
    const server = await serve({ env: process.env, portalRoot: workspaceRoot, demo: demo === true });
    const stopped = stopSignal();
    console.log([`\nPatchbay is running at ${server.url}\n`, ...server.notes, ''].join('\n'));
    await stopped;
    await server.stop();
  },
};
