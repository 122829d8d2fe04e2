import type { FastifyInstance } from 'fastify';
import { invalid } from './Problem';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The switch's lists grow with the whole installation. */
    isFromSwitch?: boolean;
  }
}

/** Parsing and checking take time by the value, not by the byte. The largest table of taxes has 35,000. */
const mostValues = 100_000;

/**
 * Makes JSON the only kind of body, where Fastify also takes plain text. An empty one counts as none, because
 * many clients name the content type on every call, even on a DELETE.
 */
export function acceptJsonBodies(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('error', 'error');
  app.removeContentTypeParser(['application/json', 'text/plain']);
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) => {
    if (text === '') return done(null, undefined);
    if (request.routeOptions.config.isFromSwitch || !hasTooManyValues(text))
      return parse(request, text, done);
    done(invalid({ body: `Has more than ${mostValues} values, or is nested too deeply.` }));
  });
}

/** Each value but the outermost follows a comma or an opening bracket. Those inside a text count too. */
function hasTooManyValues(json: string): boolean {
  const marks = /[,[{]/g;
  for (let count = 0; marks.test(json); count++) if (count === mostValues) return true;
  return false;
}
