// `npm run dev`: packages compiled as they are edited, in front of the demo or of a deployed portal.
import { join } from 'node:path';
import { errorMessage, serve, StartError } from '@patchbay/server';
import type { Registry } from '@patchbay/shared-platform/config';
import webpack from 'webpack';
import WebpackDevServer from 'webpack-dev-server';
import type { Command } from '../cli/Command';
import { dispatch, printFailure } from '../cli/dispatch';
import { webAddress } from '../cli/flags';
import { stopSignal } from '../cli/stopSignal';
import { configFor } from '../webpack/build';
import { remoteNames, workspaceRoot } from '../workspace';
import { fetchJson, liveRegistry, liveVersion } from './liveRegistry';
import { portalPage } from './portalPage';

/** What answers for everything that is not being edited. */
interface Backend {
  url: string;
  apiUrl: string;
  notes: string[];
  stop(): Promise<void>;
}

const { HOST: host = '127.0.0.1', PORT: port = '3000' } = process.env;
const url = `http://${host}:${port}`;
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

    const backend = await (portal ? deployed(portal) : demo());
    const server = await devServer(live, backend);
    const stopped = stopSignal();
    await server.start();
    console.log(
      [`\nPatchbay is running at ${url}, with these live: ${live.join(' ')}\n`, ...backend.notes].join('\n'),
    );
    await stopped;
    await server.stop();
    await backend.stop();
  },
};

async function demo(): Promise<Backend> {
  const env = { PATCHBAY_LOG_LEVEL: 'warn', PATCHBAY_PUBLIC_URL: url, ...process.env, PORT: '0' };
  const server = await serve({ env, portalRoot: workspaceRoot, demo: true });
  return { ...server, apiUrl: server.url };
}

async function deployed(portal: string): Promise<Backend> {
  const { api_url = portal } = await fetchJson<Registry>(`${portal}/registry.json`).catch((error: Error) => {
    throw new StartError(`There is no portal at ${portal}: ${errorMessage(error.cause ?? error)}`);
  });
  const notes = [`Sign in with your account at ${portal}. What you change is changed there.`];
  return { url: portal, apiUrl: api_url, notes, stop: async () => undefined };
}

async function devServer(live: string[], backend: Backend): Promise<WebpackDevServer> {
  const configs = await Promise.all(
    live.map(async (name) => {
      const config = await configFor(join(workspaceRoot, name), 'development');
      const publicPath = name === 'shell' ? '/' : `/remotes/${name}/${liveVersion}/`;
      return { ...config, name, output: { ...config.output, publicPath } };
    }),
  );
  const hasShell = live.includes('shell');
  const remotes = live.filter((name) => name !== 'shell');

  return new WebpackDevServer(
    {
      host,
      port,
      // Hot updates do not reach a module inside a remote's container.
      hot: false,
      liveReload: true,
      static: false,
      // Its own handler would end the process before the database has closed.
      setupExitSignals: false,
      client: { overlay: { runtimeErrors: false } },
      devMiddleware: { stats: 'errors-warnings' },
      historyApiFallback: hasShell,
      proxy: [
        {
          context: ['/auth', '/v2', '/remote-api', '/docs', '/openapi.json'],
          target: backend.apiUrl,
          changeOrigin: true,
        },
        { context: ['/remotes', ...(hasShell ? [] : ['/assets'])], target: backend.url, changeOrigin: true },
      ],
      setupMiddlewares: (middlewares) => [
        { path: '/registry.json', middleware: liveRegistry(backend.url, url, remotes) },
        ...(hasShell ? [] : [portalPage(backend.url)]),
        ...middlewares,
      ],
    },
    webpack(configs),
  );
}

await dispatch('npm run dev --', dev, process.argv.slice(2)).catch((error: unknown) => {
  printFailure(error);
  process.exit(1);
});
