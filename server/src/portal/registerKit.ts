import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';

/**
 * The gallery runs inline scripts, and renders what its address says. In a sandbox it has an origin of its own, and so
 * cannot reach the token that the portal keeps in the browser. That origin must then be allowed its own files.
 */
const apart = {
  'content-security-policy': 'sandbox allow-scripts allow-forms allow-popups allow-popups-to-escape-sandbox',
  'access-control-allow-origin': '*',
  // Some browsers refuse a sandboxed page that has any other.
  'cross-origin-opener-policy': 'unsafe-none',
};

/** Serves what a team builds a remote with. It holds nothing but Patchbay's own code, so anyone may fetch it. */
export function registerKit(app: FastifyInstance, root: string): void {
  const quiet = { logLevel: 'warn' } as const;
  const askAgain = { maxAge: 0, immutable: false };

  app.get<{ Params: { name: string; type: string } }>(
    '/kit/:name.:type',
    quiet,
    ({ params: { name, type } }, reply) =>
      reply.sendFile(`${name}.${type}`, join(root, 'kit/dist'), askAgain),
  );
  app.get('/kit/gallery', quiet, (_request, reply) => reply.redirect('/kit/gallery/'));
  app.get<{ Params: { '*': string } }>('/kit/gallery/*', quiet, ({ params }, reply) =>
    // It frames its own pages.
    reply
      .headers(apart)
      .removeHeader('x-frame-options')
      .sendFile(params['*'] || 'index.html', join(root, 'gallery/dist'), askAgain),
  );
}
