// `npm run dev`: packages compiled as they are edited, in front of the demo or of a deployed portal.
import { join } from 'node:path';
import type { Command } from '@patchbay/kit/cli/Command';
import { runCommandLine } from '@patchbay/kit/cli/dispatch';
import { webAddress } from '@patchbay/kit/cli/flags';
import { deployed, type Backend } from '@patchbay/kit/dev/Backend';
import type { Builds } from '@patchbay/kit/dev/redeclared';
import { devUrl, serveLive } from '@patchbay/kit/dev/serveLive';
import { remoteConfig } from '@patchbay/kit/webpack/remoteConfig';
import { serve, StartError } from '@patchbay/server';
import { shellConfig } from '../shell/shellConfig';
import { remoteNames, workspaceRoot } from '../workspace';

const known = ['shell', ...remoteNames()];

const dev: Command = {
  summary: 'Serve packages live',
  help: `Usage: npm run dev -- [<package>...] [--portal <url>]

Runs the demo, with the shell and the named remotes (or all) reloading on each edit.

  --portal <url>    Take the shell, the other remotes and the API from this deployed portal`,
  operands: known.map(() => 'package?'),
  options: { portal: { type: 'string' } },

  async run(flags, asked) {
    const unknown = asked.find((name) => !known.includes(name));
    if (unknown)
      throw new StartError(`"${unknown}" cannot be served live. Name any of: ${known.join(', ')}.`);
    const portal = webAddress(flags, 'portal');
    if (portal && asked.length === 0) throw new StartError('Name the remote to run against that portal.');
    const live = known.filter(
      (name) => asked.length === 0 || asked.includes(name) || (name === 'shell' && !portal),
    );

    await serveLive(
      () => buildsOf(live),
      () => (portal ? deployed(portal) : demo()),
    );
  },
};

async function buildsOf(names: string[]): Promise<Builds> {
  const builds: Builds = {};
  for (const name of names)
    builds[name] = await (name === 'shell' ? shellConfig : remoteConfig)(
      join(workspaceRoot, name),
      'development',
    );
  return builds;
}

async function demo(): Promise<Backend> {
  const env = { PATCHBAY_LOG_LEVEL: 'warn', PATCHBAY_PUBLIC_URL: devUrl, ...process.env, PORT: '0' };
  const server = await serve({ env, portalRoot: workspaceRoot, demo: true });
  return { ...server, apiUrl: server.url };
}

await runCommandLine('npm run dev --', dev);
