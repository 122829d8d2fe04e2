import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Type, type TObject, type TSchema } from 'typebox';
import type { Database } from '../database/Database';
import { id, object } from '../schema';
import { Download } from './Download';
import { watchHangUps } from './hangUps';
import { acceptJsonBodies } from './jsonBodies';
import { forbidden, notFound, unauthorized } from './Problem';
import { isOpenToReadOnly, paramNames, successStatus, type Actor, type Route } from './route';
import { bodyReader, matcher, queryReader } from './validation';

/** Finds whose token this is; null when it is forged, expired or revoked. */
export type Authenticate = (token: string) => Promise<Actor | null>;

const anyQuery: TObject = Type.Object({});

export function registerRoutes(
  app: FastifyInstance,
  routes: Route[],
  database: Database,
  authenticate: Authenticate,
): void {
  acceptJsonBodies(app);
  const hangUpOf = watchHangUps(app);
  const actors = new WeakMap<FastifyRequest, Actor>();

  for (const route of routes) {
    const paramsFit = matcher<Record<string, string>>(object(paramSchemas(route)));
    const readQuery = queryReader(route.query ?? anyQuery);
    const readBody = route.body && bodyReader(route.body);

    app.route({
      method: route.method,
      url: route.path.replace(/\{(\w+)\}/g, ':$1'),
      bodyLimit: route.bodyLimit,
      // Access is decided before the body is read, so a stranger learns nothing from validation.
      onRequest: async (request) => {
        if (route.access === 'switch') admitSwitch(route, request);
        else if (route.access !== 'public') actors.set(request, await admit(route, request, authenticate));
      },
      handler: async (request, reply) => {
        const { params } = request;
        if (!paramsFit(params)) throw route.refuseParams?.() ?? notFound('item');
        const actor = actors.get(request) ?? null;
        const result = await route.handle({
          params,
          query: readQuery(request.query),
          body: readBody?.(request.body),
          actor,
          transact: database.as(actor),
          ip: request.ip,
          signal: hangUpOf(reply),
        });
        reply.status(successStatus(route)).header('cache-control', 'no-store');
        if (!(result instanceof Download)) return reply.send(route.response && result);
        return reply
          .type(result.contentType)
          .header('content-disposition', `attachment; filename="${result.fileName}"`)
          .send(result.content);
      },
    });
  }
}

export function paramSchemas({ path, params = {} }: Route): Record<string, TSchema> {
  const declared: Record<string, TSchema | undefined> = params;
  return Object.fromEntries(paramNames(path).map((name) => [name, declared[name] ?? id()]));
}

function bearerToken(request: FastifyRequest): string | undefined {
  return /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
}

function admitSwitch(route: Route, request: FastifyRequest): void {
  const token = bearerToken(request);
  if (!token || !route.admits?.(token)) {
    throw unauthorized('Send the server\'s PATCHBAY_SWITCH_TOKEN as "Authorization: Bearer <token>".');
  }
}

async function admit(route: Route, request: FastifyRequest, authenticate: Authenticate): Promise<Actor> {
  const token = bearerToken(request);
  if (!token) throw unauthorized('Sign in, and send the token as "Authorization: Bearer <token>".');
  const actor = await authenticate(token);
  if (!actor) throw unauthorized('This sign-in has ended. Sign in again.');

  if (route.access === 'staff' && actor.customerId !== null) throw forbidden('Only staff may do this.');
  if (actor.readOnly && !isOpenToReadOnly(route)) throw forbidden('Your account is read-only.');
  return actor;
}
