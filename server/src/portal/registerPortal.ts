import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { notFound, Problem } from '../core/http/Problem';
import { BuiltPortal } from './BuiltPortal';
import { renderPage } from './page';
import type { Release } from './release';

/** Paths under which a miss is a 404, and never the shell's page. */
const notPages = /^\/(auth|v2|remotes|assets|provision|switch)(\/|$)|\.\w+$/;

// Emotion writes style elements, and navigation icons are data URLs.
const contentSecurityPolicy =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'";

/** Serves the front end: the registry, each release's files, and the shell's page for every other path. */
export async function registerPortal(
  app: FastifyInstance,
  root: string,
  { demo }: { demo: boolean },
): Promise<void> {
  const portal = new BuiltPortal(root, app.log);
  const registry = (): { remotes: Release[]; demo: boolean } => ({ remotes: portal.releases(), demo });
  const quiet = { logLevel: 'warn' } as const;

  // Every file's address holds a hash of its content, so it can be cached for good.
  await app.register(fastifyStatic, {
    root,
    serve: false,
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
  });

  // Without `vary`, a shared cache would hand one client's brotli to another that cannot read it.
  const sendFile = (reply: FastifyReply, folder: string, file: string): FastifyReply =>
    reply.header('vary', 'accept-encoding').sendFile(file, folder);

  app.get('/registry.json', (_request, reply) => reply.header('cache-control', 'no-store').send(registry()));

  app.get<{ Params: { file: string } }>('/assets/:file', quiet, ({ params }, reply) =>
    sendFile(reply, join(portal.folderOf('shell'), 'assets'), params.file),
  );

  app.get<{ Params: { name: string; version: string; file: string } }>(
    '/remotes/:name/:version/:file',
    quiet,
    ({ params: { name, version, file } }, reply) => {
      const release = portal.releases().find((live) => live.name === name && live.version === version);
      if (!release || !(file === 'release.json' || Object.hasOwn(release.files, file)))
        throw notFound('file');
      return sendFile(reply, portal.folderOf(name), file);
    },
  );

  app.get('/*', (request, reply) => {
    const [path = '/'] = request.url.split('?');
    if (notPages.test(path)) throw notFound('route');
    const shell = portal.shell();
    if (!shell) throw new Problem(503, 'The portal has not been built. Run "npm run build".');

    const role = /(?:^|; )patchbay_role=(\w+)/.exec(request.headers.cookie ?? '')?.[1];
    return reply
      .type('text/html; charset=utf-8')
      .headers({ 'cache-control': 'no-store', 'content-security-policy': contentSecurityPolicy })
      .send(renderPage(shell, registry(), { path, role }));
  });
}
