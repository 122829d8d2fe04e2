import { once } from 'node:events';
import { createServer } from 'node:net';
import webpack from 'webpack';
import WebpackDevServer from 'webpack-dev-server';
import { CommandError, reasonOf } from '../cli/CommandError';
import { stopSignal } from '../cli/stopSignal';
import type { Backend } from './Backend';
import { liveRegistry, liveVersion, type Middleware } from './liveRegistry';
import { mocksFile } from './mockPortal';
import { portalPage } from './portalPage';
import { redeclared, type Builds } from './redeclared';

const { HOST: host = '127.0.0.1', PORT: port = '3000' } = process.env;
export const devUrl = `http://${host}:${port}`;

/**
 * Serves packages as they are edited, until the process is asked to stop. What a remote declares is among webpack's
 * settings, which it reads only once, so a change of that starts the server anew.
 */
export async function serveLive(
  readBuilds: () => Promise<Builds>,
  startBackend: () => Promise<Backend>,
): Promise<void> {
  await checkPort();
  let builds: Builds | undefined = await readBuilds();
  const backend = await startBackend();
  const stopped = stopSignal();
  try {
    while (builds) {
      const server = devServer(builds, backend);
      await server.start();
      const live = Object.keys(builds).join(' ');
      console.log(
        [`\nPatchbay is running at ${devUrl}, with these live: ${live}\n`, ...backend.notes].join('\n'),
      );
      builds = await redeclared(builds, readBuilds, stopped);
      await server.stop();
    }
  } finally {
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

const noContent: Middleware = (_request, response) => response.writeHead(204).end();

function devServer(builds: Builds, backend: Backend): WebpackDevServer {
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
      watchFiles: [mocksFile],
      // Its own handler would end the process before the database has closed.
      setupExitSignals: false,
      client: { overlay: { runtimeErrors: false } },
      devMiddleware: { stats: 'errors-warnings' },
      historyApiFallback: hasShell,
      proxy: [
        {
          context: ['/auth', '/v2', '/remote-api', '/docs', '/kit/', '/openapi.json'],
          target: backend.apiUrl,
          changeOrigin: true,
        },
        { context: ['/remotes', ...(hasShell ? [] : ['/assets'])], target: backend.url, changeOrigin: true },
      ],
      setupMiddlewares: (middlewares) => [
        { path: '/registry.json', middleware: liveRegistry(backend.url, devUrl, remotes) },
        // What fails while it is being written is none of the portal's releases.
        ...['/v2/remote_uses', '/v2/remote_failures'].map((path) => ({ path, middleware: noContent })),
        ...(hasShell ? [] : [portalPage(backend.url)]),
        ...middlewares,
      ],
    },
    webpack(configs),
  );
}
