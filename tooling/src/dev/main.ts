// `npm run dev -- [packages]`: the demo, with the shell and the named remotes (or all) compiled as they are edited.
import { join } from 'node:path';
import { serve, StartError } from '@patchbay/server';
import webpack from 'webpack';
import WebpackDevServer from 'webpack-dev-server';
import { stopSignal } from '../cli/stopSignal';
import { configFor } from '../webpack/build';
import { remoteNames, workspaceRoot } from '../workspace';
import { liveRegistry, liveVersion } from './liveRegistry';

async function dev(asked: string[]): Promise<void> {
  const known = ['shell', ...remoteNames()];
  const unknown = asked.find((name) => !known.includes(name));
  if (unknown) throw new StartError(`"${unknown}" cannot be served live. Name any of: ${known.join(', ')}.`);
  const remotes = remoteNames().filter((name) => asked.length === 0 || asked.includes(name));

  const { HOST: host = '127.0.0.1', PORT: port = '3000' } = process.env;
  const url = `http://${host}:${port}`;
  const env = { PATCHBAY_LOG_LEVEL: 'warn', PATCHBAY_PUBLIC_URL: url, ...process.env, PORT: '0' };
  const api = await serve({ env, portalRoot: workspaceRoot, demo: true });

  const configs = await Promise.all(
    ['shell', ...remotes].map(async (name) => {
      const config = await configFor(join(workspaceRoot, name), 'development');
      const publicPath = name === 'shell' ? '/' : `/remotes/${name}/${liveVersion}/`;
      return { ...config, name, output: { ...config.output, publicPath } };
    }),
  );
  const compiler = webpack(configs);
  const server = new WebpackDevServer(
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
      historyApiFallback: true,
      proxy: [{ context: ['/auth', '/v2', '/remotes', '/docs', '/openapi.json'], target: api.url }],
      setupMiddlewares: (middlewares) => [
        { path: '/registry.json', middleware: liveRegistry(api.url, url, remotes) },
        ...middlewares,
      ],
    },
    compiler,
  );

  const stopped = stopSignal();
  await server.start();
  console.log(
    [`\nPatchbay is running at ${url}, with these live: shell ${remotes.join(' ')}\n`, ...api.notes].join(
      '\n',
    ),
  );
  await stopped;
  await server.stop();
  await api.stop();
}

await dev(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof StartError ? error.message : error);
  process.exit(1);
});
