import type { Command } from '../cli/Command';
import { portalUrl } from '../cli/Server';
import { remoteNameOf } from '../project/manifest';
import { deployed } from './Backend';
import { mockPortal } from './mockPortal';

export const devCommand: Command = {
  summary: 'Run this remote in the real shell, reloading on each edit',
  help: `Usage: npm run dev -- [--mocks]

Takes the shell, the other remotes and the API from the portal at PATCHBAY_URL. Without
that, the kit's shell runs this remote alone, on src/mocks.ts. PORT and HOST say where.

  --mocks    Use the mocks although PATCHBAY_URL is set`,
  options: { mocks: { type: 'boolean' } },

  async run({ mocks }) {
    // Loading webpack takes seconds, which the other commands need not wait for.
    const { remoteConfig } = await import('../webpack/remoteConfig');
    const { serveLive } = await import('./serveLive');
    const folder = process.cwd();
    await serveLive(
      async () => ({ [remoteNameOf(folder)]: await remoteConfig(folder, 'development') }),
      () => (mocks || !process.env.PATCHBAY_URL ? mockPortal(folder) : deployed(portalUrl())),
    );
  },
};
