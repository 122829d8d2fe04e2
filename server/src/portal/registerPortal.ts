import { existsSync } from 'node:fs';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { negotiate } from '@fastify/accept-negotiator';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Transact } from '../core/database/Database';
import { notFound, Problem } from '../core/http/Problem';
import { digest } from '../core/secrets';
import { browserUrls, type SipServer } from '../core/sipServer';
import { encodings } from '../remotes/compress';
import { liveRemotes } from '../remotes/registry';
import { findRelease, readReleaseFile } from '../remotes/releases';
import { readShellFile } from '../remotes/shellFiles';
import { readShell } from './builtShell';
import { renderPage, type Registry } from './page';
import { registerKit } from './registerKit';
import { securityPolicy } from './securityPolicy';

/** Paths under which a miss is a 404, and never the shell's page. */
const notPages = /^\/(auth|v2|remotes|remote-api|assets|provision|switch|operator)(\/|$)|\.\w+$/;

/** Every file's address holds a hash of its content. */
const cachedForGood = 'public, max-age=31536000, immutable';

const contentTypes: Record<string, string> = {
  '.js': 'text/javascript; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.woff2': 'font/woff2',
};

/** Serves the front end: the registry, each release's files, and the shell's page for every other path. */
export async function registerPortal(
  app: FastifyInstance,
  transact: Transact,
  { root, sipServer, ...settings }: { root: string; sipServer?: SipServer } & Omit<Registry, 'remotes'>,
): Promise<void> {
  const shellFolder = join(root, 'shell/dist');
  const readRegistry = (): Promise<Registry> =>
    transact(async (tx) => ({
      remotes: await liveRemotes(tx),
      ...settings,
      phone_urls: sipServer && (await browserUrls(tx, sipServer)),
    }));
  let lastRegistry = await readRegistry();
  const quiet = { logLevel: 'warn' } as const;
  await app.register(fastifyStatic, {
    root,
    serve: false,
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
  });

  registerKit(app, root);

  // Open tabs ask again and again whether there is anything newer, and mostly there is not.
  app.get('/registry.json', quiet, async (request, reply) => {
    const json = JSON.stringify(await readRegistry());
    const etag = `W/"${digest(json)}"`;
    reply.headers({ 'cache-control': 'no-cache', etag });
    if (request.headers['if-none-match'] === etag) return reply.status(304).send();
    return sendText(reply.type('application/json'), json);
  });

  // Without `vary`, a shared cache would hand one client's brotli to another that cannot read it.
  app.get<{ Params: { file: string } }>('/assets/:file', quiet, async ({ params: { file } }, reply) => {
    const assets = join(shellFolder, 'assets');
    reply.header('vary', 'accept-encoding');
    const mayBeEarlier =
      /^[\w.-]+\.js$/.test(file) && !existsSync(join(assets, file)) && accepts(reply, 'gzip');
    const earlier = mayBeEarlier && (await transact((tx) => readShellFile(tx, file)));
    if (!earlier) return reply.sendFile(file, assets);
    return reply
      .headers({
        'content-type': contentTypes['.js'],
        'content-encoding': 'gzip',
        'cache-control': cachedForGood,
      })
      .send(earlier);
  });

  app.get<{ Params: { name: string; version: string; file: string } }>(
    '/remotes/:name/:version/:file',
    quiet,
    async ({ params }, reply) => {
      const { name, version, file } = params;
      if (!/^[\w.+-]+$/.test(name + version + file)) throw notFound('file');
      if (file === 'release.json') {
        const release = await transact((tx) => findRelease(tx, name, version));
        if (!release || release.pruned) throw notFound('file');
        return reply.header('cache-control', cachedForGood).send(release.manifest);
      }

      const encoding = encodings.find((each) => accepts(reply, each)) ?? 'identity';
      const content = await transact((tx) => readReleaseFile(tx, { name, version, file, encoding }));
      if (!content) throw notFound('file');
      if (encoding !== 'identity') reply.header('content-encoding', encoding);
      return reply
        .type(contentTypes[extname(file)] ?? 'application/octet-stream')
        .headers({
          'cache-control': cachedForGood,
          vary: 'accept-encoding',
        })
        .send(content);
    },
  );

  app.get('/*', async (request, reply) => {
    const [path = '/'] = request.url.split('?');
    if (notPages.test(path)) throw notFound('route');
    const shell = readShell(shellFolder);
    if (!shell) throw new Problem(503, 'The portal has not been built. Run "npm run build".');

    // While the database is away the page still opens, to say so and to carry on when it is back.
    const registry = (lastRegistry = await readRegistry().catch(() => lastRegistry));
    const cookie = (name: string): string | undefined =>
      new RegExp(`(?:^|; )patchbay_${name}=(\\w+)`).exec(request.headers.cookie ?? '')?.[1];
    reply.type('text/html; charset=utf-8').headers({
      'cache-control': 'no-store',
      'content-security-policy': `${securityPolicy(registry)}; frame-ancestors 'none'`,
    });
    return sendText(
      reply,
      renderPage(shell, registry, { path, role: cookie('role'), bucket: Number(cookie('bucket')) }),
    );
  });
}

function accepts({ request }: FastifyReply, encoding: string): boolean {
  return negotiate(request.headers['accept-encoding'] ?? '', [encoding]) === encoding;
}

async function sendText(reply: FastifyReply, text: string): Promise<FastifyReply> {
  reply.header('vary', 'accept-encoding');
  if (!accepts(reply, 'gzip')) return reply.send(text);
  return reply.header('content-encoding', 'gzip').send(await promisify(gzip)(text));
}
