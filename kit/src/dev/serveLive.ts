import { once } from 'node:events';
import { createServer } from 'node:net';
import webpack, { type Configuration } from 'webpack';
import WebpackDevServer from 'webpack-dev-server';
import { CommandError, reasonOf } from '../cli/CommandError';
import { stopSignal } from '../cli/stopSignal';
import type { Backend } from './Backend';
import { liveRegistry, liveVersion } from './liveRegistry';
import { portalPage } from './portalPage';

const { HOST: host = '127.0.0.1', PORT: port = '3000' } = process.env;
export const devUrl = `http://${host}:${port}`;

/** Serves these builds, by their packages' names, as they are edited, until the process is asked to stop. */
export async function serveLive(builds: Record<string, Configuration>, backend: Backend): Promise<void> {
  const server = devServer(builds, backend);
  const stopped = stopSignal();
  try {
    await checkPort();
    await server.start();
    const live = Object.keys(builds).join(' ');
    console.log(
      [`\nPatchbay is running at ${devUrl}, with these live: ${live}\n`, ...backend.notes].join('\n'),
    );
    await stopped;
  } finally {
    await server.stop();
    await backend.stop();
  }
}

/** The development server would throw where nothing can catch it. */
async function checkPort(): Promise<void> {
  const probe = createServer();
  try {
    await once(probe.listen(Number(port), host), 'listening');
  } catch (error) {
    throw new CommandError(`Cannot serve at ${devUrl}: ${reasonOf(error)}. Set PORT to another.`);
  }
  await once(probe.close(), 'close');
}

function devServer(builds: Record<string, Configuration>, backend: Backend): WebpackDevServer {
  const live = Object.keys(builds);
  const configs = Object.entries(builds).map(([name, config]) => {
    const publicPath = name === 'shell' ? '/' : `/remotes/${name}/${liveVersion}/`;
    return { ...config, name, output: { ...config.output, publicPath } };
  });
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
        { path: '/registry.json', middleware: liveRegistry(backend.url, devUrl, remotes) },
        ...(hasShell ? [] : [portalPage(backend.url)]),
        ...middlewares,
      ],
    },
    webpack(configs),
  );
}
