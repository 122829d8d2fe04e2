import type { FastifyInstance } from 'fastify';

/**
 * Makes JSON the only kind of body, where Fastify also takes plain text. An empty one counts as none, because
 * many clients name the content type on every call, even on a DELETE.
 */
export function acceptJsonBodies(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('error', 'error');
  app.removeContentTypeParser(['application/json', 'text/plain']);
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) =>
    text === '' ? done(null, undefined) : parse(request, text, done),
  );
}
