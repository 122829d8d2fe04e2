import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Type, type TObject, type TSchema } from 'typebox';
import type { Database } from '../database/Database';
import { id, object } from '../schema';
import { admit, type Authenticator } from './admit';
import { isBatch, readBatch } from './batch';
import { acceptByteBodies, isBytes, readBytes } from './bytes';
import { Download, sendDownload } from './Download';
import { watchHangUps } from './hangUps';
import { acceptJsonBodies } from './jsonBodies';
import { notFound } from './Problem';
import { paramNames, successStatus, type Actor, type Operator, type Route } from './route';
import { acceptUploads, isUpload, readUpload } from './Upload';
import { bodyReader, matcher, queryReader } from './validation';

const anyQuery: TObject = Type.Object({});

export function registerRoutes(
  app: FastifyInstance,
  routes: Route[],
  database: Database,
  authenticator: Authenticator,
): void {
  const hangUpOf = watchHangUps(app);
  const actors = new WeakMap<FastifyRequest, Actor | Operator | null>();

  function register(scope: FastifyInstance, route: Route): void {
    const paramsFit = matcher<Record<string, string>>(object(paramSchemas(route)));
    const readQuery = queryReader(route.query ?? anyQuery);
    const readBody = route.body && readerFor(route.body);

    scope.route({
      method: route.method,
      url: route.path.replace(/\{(\w+)\}/g, ':$1'),
      bodyLimit: route.bodyLimit,
      // Access is decided before the body is read, so a stranger learns nothing from validation.
      onRequest: async (request) => void actors.set(request, await admit(route, request, authenticator)),
      handler: async (request, reply) => {
        const { params } = request;
        if (!paramsFit(params)) throw route.refuseParams?.() ?? notFound('item');
        const actor = actors.get(request) ?? null;
        const result = await route.handle({
          params,
          query: readQuery(request.query),
          body: readBody?.(request.body),
          actor,
          transact: actor && 'remote' in actor ? database.asOperator(actor.label) : database.as(actor),
          ip: request.ip,
          signal: hangUpOf(reply),
        });
        reply.status(successStatus(route)).header('cache-control', 'no-store');
        return result instanceof Download
          ? sendDownload(reply, result)
          : reply.send(route.response && result);
      },
    });
  }

  acceptJsonBodies(app);
  for (const route of routes.filter(({ body }) => !isBytes(body))) register(app, route);
  app.register(async (scope) => {
    acceptByteBodies(scope);
    for (const route of routes.filter(({ body }) => isBytes(body) && !isUpload(body))) register(scope, route);
  });
  app.register(async (scope) => {
    acceptUploads(scope);
    for (const route of routes.filter(({ body }) => isUpload(body))) register(scope, route);
  });
}

function readerFor(body: TSchema): (sent: unknown) => unknown {
  if (isUpload(body)) return readUpload;
  if (isBytes(body)) return readBytes;
  return isBatch(body) ? readBatch : bodyReader(body);
}

export function paramSchemas({ path, params = {} }: Route): Record<string, TSchema> {
  const declared: Record<string, TSchema | undefined> = params;
  return Object.fromEntries(paramNames(path).map((name) => [name, declared[name] ?? id()]));
}
