import type { Permission } from '@patchbay/shared-api/rules';
import { randomUUID } from 'node:crypto';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Type, type TObject, type TSchema } from 'typebox';
import type { Database, Transact } from '../database/Database';
import { pinOpener } from '../list/openPins';
import type { Pins } from '../Pins';
import { id, object } from '../schema';
import type { Vault } from '../Vault';
import type { FileWorkers } from '../workers/FileWorkers';
import { admit, type Authenticator, type Caller } from './admit';
import { isBatch, readBatch } from './batch';
import { acceptByteBodies, isBytes, readBytes } from './bytes';
import { Download, sendDownload } from './Download';
import { watchHangUps } from './hangUps';
import { KeyedRequest, keyOf, takesKey } from './idempotency';
import { acceptJsonBodies } from './jsonBodies';
import { acceptedBody, guardEdit } from './precondition';
import { notFound } from './Problem';
import type { RateLimit } from './rateLimit';
import { paramNames, successStatus, type Actor, type Route } from './route';
import { acceptUploads, isUpload, readUpload } from './Upload';
import { bodyReader, matcher, queryReader } from './validation';

const anyQuery: TObject = Type.Object({});

/** Names a change that can be reverted. */
export const changeHeader = 'patchbay-change';

export interface RouteSetup {
  database: Database;
  authenticator: Authenticator;
  countRequest: RateLimit;
  /** Encrypts the answers that are kept for an idempotency key. */
  answerVault: Vault;
  pins: Pins;
  fileWorkers: FileWorkers;
}

export function registerRoutes(
  app: FastifyInstance,
  routes: Route[],
  { database, authenticator, countRequest, answerVault, pins, fileWorkers }: RouteSetup,
): void {
  const hangUpOf = watchHangUps(app);
  const actors = new WeakMap<FastifyRequest, Caller>();

  function register(scope: FastifyInstance, route: Route): void {
    const paramsFit = matcher<Record<string, string>>(object(paramSchemas(route)));
    const readQuery = queryReader(route.query ?? anyQuery);
    const accepted = acceptedBody(route);
    const readBody = accepted && readerFor(accepted);
    const openPins = route.response && pinOpener(route.response);

    scope.route({
      method: route.method,
      url: route.path.replace(/\{(\w+)\}/g, ':$1'),
      bodyLimit: route.bodyLimit,
      config: { isFromSwitch: route.access === 'switch' },
      // Access is decided before the body is read, so a stranger learns nothing from validation.
      onRequest: async (request) => {
        const actor = await admit(route, request, authenticator);
        if (isPerson(actor)) await countRequest(actor);
        actors.set(request, actor);
      },
      handler: async (request, reply) => {
        const { params } = request;
        if (!paramsFit(params)) throw route.refuseParams?.() ?? notFound('item');
        const actor = withChange(route, actors.get(request) ?? null, request.body);
        const [query, body] = [readQuery(request.query), readBody?.(request.body)];
        const hangUp = hangUpOf(reply);
        const transact = transactFor(database, actor);
        const handle = (forWork: Transact): Promise<unknown> =>
          route.handle({
            params,
            query,
            ...guardEdit(route, pins, params, { body, transact: forWork }),
            actor,
            aside: transact,
            reader: database.reader(isPerson(actor) ? actor : null),
            offload: (partnerId = 'the installation') =>
              fileWorkers.for(isPerson(actor) ? actor : { partnerId }, hangUp.signal),
            ip: request.ip,
            headers: request.headers,
            get signal() {
              return hangUp.signal;
            },
          });
        const key = takesKey(route) ? keyOf(request) : undefined;
        const { body: result, isReplay } =
          key !== undefined && isPerson(actor)
            ? await new KeyedRequest(answerVault, actor, key, route, request).carryOut(transact, handle)
            : { body: await handle(transact), isReplay: false };

        openPins?.(result, pins);
        if (isReplay) reply.header('idempotent-replayed', 'true');
        if (isPerson(actor) && actor.change && offersUndo(actor) && !isReplay)
          reply.header(changeHeader, actor.change.id);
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

function withChange(route: Route, caller: Caller, body: unknown): Caller {
  if (route.method === 'GET' || !isPerson(caller)) return caller;
  return { ...caller, change: { id: randomUUID(), revertNeeds: revertNeedsOf(route, body) } };
}

function revertNeedsOf({ undoable, permission }: Route, body: unknown): Permission | undefined {
  if (!undoable) return undefined;
  const { except = [], needs = permission } = undoable === true ? {} : undoable;
  return except.some((field) => field in Object(body)) ? undefined : needs;
}

function offersUndo({ permissions, change }: Actor): boolean {
  const needs = permissions.find((permission) => permission === change?.revertNeeds);
  return needs !== undefined && permissions.includes('changes.revert');
}

function transactFor(database: Database, caller: Caller): Transact {
  if (!caller || isPerson(caller)) return database.as(caller);
  return 'switchName' in caller ? database.asSwitch(caller.switchName) : database.asOperator(caller.label);
}

function isPerson(actor: Caller): actor is Actor {
  return actor !== null && 'userId' in actor;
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
