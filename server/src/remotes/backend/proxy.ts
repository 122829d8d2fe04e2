// Passes a signed-in user's requests on to a team's own back end.
import type { IncomingHttpHeaders } from 'node:http';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Database } from '../../core/database/Database';
import { admitMember, type Authenticator } from '../../core/http/admit';
import { acceptByteBodies } from '../../core/http/bytes';
import { forbidden, notFound, Problem } from '../../core/http/Problem';
import type { RateLimit } from '../../core/http/rateLimit';
import { requirePermission } from '../../core/http/requirePermission';
import type { Actor } from '../../core/http/route';
import type { IdentitySigner } from './IdentitySigner';

/** The time is less than a browser waits. The places keep a slow back end from using up the server's. */
export const backendLimits = { bodyBytes: 10 * 2 ** 20, ms: 25_000, atOnce: 64, atOnceForReseller: 16 };

const passedOn = [
  'accept',
  'accept-language',
  'content-type',
  'idempotency-key',
  'if-match',
  'if-none-match',
];
const passedBack = ['content-type', 'content-disposition', 'etag', 'retry-after'];

interface Needs {
  database: Database;
  authenticator: Authenticator;
  countRequest: RateLimit;
  signer: IdentitySigner;
}

type Request = FastifyRequest<{ Params: { remote: string }; Body: Buffer | undefined }>;

export function proxyBackends(
  app: FastifyInstance,
  { database, authenticator, countRequest, signer }: Needs,
): void {
  const callers = new WeakMap<Request, { actor: Actor; target: URL; isOver: AbortSignal }>();
  const inFlight = new Set<{ remote: string; partnerId: string }>();

  /** Returns how to give the place back. */
  function takePlace(place: { remote: string; partnerId: string }): () => void {
    const others = [...inFlight].filter(({ remote }) => remote === place.remote);
    const own = others.filter(({ partnerId }) => partnerId === place.partnerId);
    if (others.length >= backendLimits.atOnce || own.length >= backendLimits.atOnceForReseller)
      throw new Problem(503, `The back end of ${place.remote} is busy. Try again.`);
    inFlight.add(place);
    return () => inFlight.delete(place);
  }

  app.get('/.well-known/jwks.json', (_request, reply) =>
    reply.header('cache-control', 'public, max-age=300').send({ keys: [signer.publicKey] }),
  );
  app.register(async (scope) => {
    acceptByteBodies(scope);
    scope.route<{ Params: { remote: string }; Body: Buffer | undefined }>({
      method: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
      url: '/remote-api/:remote/*',
      bodyLimit: backendLimits.bodyBytes,
      async onRequest(request, reply) {
        const over = new AbortController();
        reply.raw.once('close', () => over.abort());
        const actor = await admitMember(request, authenticator);
        requirePermission(actor, 'service.view');
        if (actor.viewsUntil && request.method !== 'GET')
          throw forbidden('You are viewing as a customer, and can change nothing.');
        await countRequest(actor);
        const target = await targetOf(database, request);
        if (!over.signal.aborted)
          over.signal.addEventListener(
            'abort',
            takePlace({ remote: request.params.remote, partnerId: actor.partnerId }),
          );
        callers.set(request, { actor, target, isOver: over.signal });
      },
      async handler(request, reply) {
        const { remote } = request.params;
        const caller = callers.get(request);
        if (!caller) throw notFound('route');
        const authorization = `Bearer ${await signer.sign(caller.actor, remote)}`;
        const answer = await ask(request, caller.target, authorization, caller.isOver);
        return (
          reply
            .status(answer.status)
            .headers(picked(passedBack, Object.fromEntries(answer.headers)))
            // It comes from the portal's origin, so as a page it could read the user's token.
            .headers({
              'content-security-policy': "sandbox; default-src 'none'",
              'cache-control': 'no-store',
            })
            .send(answer.body)
        );
      },
    });
  });
}

async function targetOf(database: Database, { params, url }: Request): Promise<URL> {
  const backend = await database.asOperator('proxy')((tx) =>
    tx.selectFrom('remote_backends').select('url').where('name', '=', params.remote).executeTakeFirst(),
  );
  if (!backend) throw new Problem(404, `No back end is configured for ${params.remote}.`);
  const target = new URL(backend.url + url.replace(/^\/[^/]+\/[^/]+\//, ''));
  if (!target.href.startsWith(backend.url)) throw notFound('route');
  return target;
}

/** The time limit runs on while the answer's body is passed on. */
async function ask(
  request: Request,
  target: URL,
  authorization: string,
  isOver: AbortSignal,
): Promise<Response> {
  const { remote } = request.params;
  const late = new Problem(504, `The back end of ${remote} did not answer in time.`);
  const asking = new AbortController();
  const timer = setTimeout(() => asking.abort(late), backendLimits.ms).unref();
  isOver.addEventListener('abort', () => {
    clearTimeout(timer);
    asking.abort();
  });
  const answer = await fetch(target, {
    method: request.method,
    headers: { ...picked(passedOn, request.headers), authorization },
    body: request.body && new Uint8Array(request.body),
    redirect: 'manual',
    signal: asking.signal,
  }).catch((cause: unknown) => {
    request.log.warn({ remote, err: cause }, 'A back end gave no answer');
    throw cause === late ? late : new Problem(502, `The back end of ${remote} cannot be reached.`);
  });
  // To the browser a 401 would mean that the user's session has ended.
  if (answer.status === 401)
    throw new Problem(502, `The back end of ${remote} did not accept the portal's word for who you are.`);
  if ([301, 302, 303, 307, 308].includes(answer.status))
    throw new Problem(502, `The back end of ${remote} answered with a redirect.`);
  return answer;
}

function picked(names: string[], headers: IncomingHttpHeaders): Record<string, string> {
  return Object.fromEntries(names.flatMap((name) => (headers[name] ? [[name, String(headers[name])]] : [])));
}
