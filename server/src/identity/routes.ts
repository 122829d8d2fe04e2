import { limits } from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import type { Tx } from '../core/database/Database';
import { route, type Actor, type Route } from '../core/http/route';
import { object, text } from '../core/schema';
import { identityOfKey } from './apiKeys/apiKeys';
import { FirstStep, GivenPassword } from './schemas';
import { endSession } from './Sessions';
import { checkCredentials } from './signIn';
import type { SignInGate } from './twoStep/SignInGate';
import { Identity, identityOf } from './users';
import { identityOfViewer } from './viewAs/identityOfViewer';

export function identityRoutes(gate: SignInGate): Route[] {
  return [
    route({
      method: 'POST',
      path: '/auth',
      summary: 'Sign in, for 12 hours, or 30 days with `remember`',
      access: 'public',
      body: object({
        email: text(limits.email),
        password: GivenPassword,
        remember: Type.Optional(Type.Boolean()),
      }),
      response: FirstStep,
      handle: async ({ body, transact, ip }) => {
        const user = await checkCredentials(transact, body, ip);
        return gate.enter(user, body.remember ?? false);
      },
    }),
    route({
      method: 'POST',
      path: '/v2/auth/logout',
      summary: 'Revoke this token',
      access: 'member',
      permission: 'own_account',
      peopleOnly: true,
      whileViewing: true,
      handle: ({ actor, transact }) => transact((tx) => endSession(tx, actor.sessionId)),
    }),
    route({
      method: 'GET',
      path: '/v2/me',
      summary: 'Read the signed-in user, or the API key',
      access: 'member',
      permission: 'own_account',
      response: Identity,
      handle: ({ actor, transact }) => transact((tx) => identityOfCaller(tx, actor)),
    }),
  ];
}

function identityOfCaller(tx: Tx, actor: Actor): Promise<Static<typeof Identity>> {
  const { isApiKey, viewsUntil, customerId, userId } = actor;
  if (viewsUntil && customerId) return identityOfViewer(tx, actor, customerId, viewsUntil);
  return isApiKey ? identityOfKey(tx, actor) : identityOf(tx, userId);
}
