import type { FastifyRequest } from 'fastify';
import { isBytes } from './bytes';
import { forbidden, unauthorized } from './Problem';
import { requirePermission } from './requirePermission';
import type { Actor, Operator, Route, SwitchCaller } from './route';

/** Finds who is calling. Each answers null when what it is given is forged, expired or revoked. */
export interface Authenticator {
  byToken(token: string): Promise<Actor | null>;
  bySignedUrl(url: string): Promise<Actor | null>;
  operatorByToken(token: string): Promise<Operator | null>;
  switchByToken(token: string): Promise<SwitchCaller | null>;
}

export type Caller = Actor | Operator | SwitchCaller | null;

/** Refuses a caller whom the route does not admit. Resolves to null for a public route. */
export async function admit(
  route: Route,
  request: FastifyRequest,
  authenticator: Authenticator,
): Promise<Caller> {
  if (route.access === 'public') return null;
  if (route.access === 'operator') return admitOperator(request, authenticator);
  if (route.access === 'switch') return admitSwitch(request, authenticator);

  const actor = await identify(route, request, authenticator);
  if (route.access === 'staff' && actor.customerId !== null) throw forbidden('Only staff may do this.');
  if (actor.isApiKey && route.peopleOnly)
    throw forbidden('An API key cannot do this. Sign in to the portal.');
  if (actor.viewsUntil && !(route.whileViewing ?? (route.method === 'GET' && !route.peopleOnly)))
    throw forbidden('You are viewing as a customer, and can change nothing.');
  if (route.permission) requirePermission(actor, route.permission);
  return actor.customerId !== null && isForOffice(route, request) ? asAdministrator(actor) : actor;
}

function isForOffice({ access, query }: Route, request: FastifyRequest): boolean {
  const isAsked = Object(request.query).office === 'true' && 'office' in (query?.properties ?? {});
  return access === 'office' || isAsked;
}

/** What they may do on their own line, such as read its PIN, does not extend to their colleagues'. */
function asAdministrator(actor: Actor): Actor {
  requirePermission(actor, 'office.view');
  const permissions = actor.permissions.filter((permission) => permission.startsWith('office.'));
  return { ...actor, permissions, actsAs: 'office' };
}

async function admitOperator(request: FastifyRequest, authenticator: Authenticator): Promise<Operator> {
  const token = bearerToken(request);
  const operator = token && (await authenticator.operatorByToken(token));
  if (!operator) throw unauthorized("This is neither the operator's token nor a remote's.");
  const { remote }: { remote?: string } = Object(request.params);
  if (operator.remote !== null && remote !== undefined && remote !== operator.remote)
    throw forbidden(`This token is for ${operator.remote}, and cannot change ${remote}.`);
  return operator;
}

async function admitSwitch(request: FastifyRequest, authenticator: Authenticator): Promise<SwitchCaller> {
  const token = bearerToken(request);
  const caller = token && (await authenticator.switchByToken(token));
  if (caller) return caller;
  throw unauthorized('Send the server\'s PATCHBAY_SWITCH_TOKEN as "Authorization: Bearer <token>".');
}

async function identify(route: Route, request: FastifyRequest, authenticator: Authenticator): Promise<Actor> {
  const query: Record<string, unknown> = Object(request.query);
  if ('signature' in query) {
    if (route.method !== 'GET' || !(isBytes(route.response) || isExport(route, query))) {
      throw unauthorized('A signed address opens only a file or an export.');
    }
    const actor = await authenticator.bySignedUrl(request.url);
    if (!actor) throw unauthorized('This address has expired. Open the file from the portal again.');
    delete query.signature;
    return actor;
  }

  return admitMember(request, authenticator);
}

/** Anyone who is signed in, or has an API key. */
export async function admitMember(request: FastifyRequest, authenticator: Authenticator): Promise<Actor> {
  const token = bearerToken(request);
  if (!token) throw unauthorized('Sign in, and send the token as "Authorization: Bearer <token>".');
  const actor = await authenticator.byToken(token);
  if (!actor)
    throw unauthorized('This sign-in has ended, or this API key was revoked or has expired. Sign in again.');
  return actor;
}

function isExport(route: Route, query: Record<string, unknown>): boolean {
  return query.format === 'csv' && 'format' in (route.query?.properties ?? {});
}

function bearerToken(request: FastifyRequest): string | undefined {
  return /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
}
