import { Type } from 'typebox';
import { route, type Route } from '../../core/http/route';
import { object, text } from '../../core/schema';
import { FirstStep } from '../schemas';
import { countAttempt } from '../throttle';
import type { SignInGate } from '../twoStep/SignInGate';
import type { OpenIdSignIn } from './OpenIdSignIn';

export function openIdRoutes(openId: OpenIdSignIn, gate: SignInGate): Route[] {
  // Each request makes this server call the provider.
  const allowance = (ip: string): Parameters<typeof countAttempt>[1] => [
    { key: `provider from ${ip}`, attempts: 600 },
  ];
  return [
    route({
      method: 'POST',
      path: '/v2/auth/oidc/start',
      summary: 'Begin signing in through an OpenID Connect provider: keep `flow`, and go to `url`',
      access: 'public',
      body: object({ provider: text(40) }),
      response: object({ url: Type.String(), flow: Type.String() }),
      handle: async ({ body, transact, ip }) => {
        await countAttempt(transact, allowance(ip));
        return openId.start(body.provider);
      },
    }),
    route({
      method: 'POST',
      path: '/v2/auth/oidc/finish',
      summary:
        'Finish it, with the query string that the provider answered. Only an existing user is signed in',
      access: 'public',
      body: object({ flow: text(2000), answer: text(8000), remember: Type.Optional(Type.Boolean()) }),
      response: FirstStep,
      handle: async ({ body, transact, ip }) => {
        await countAttempt(transact, allowance(ip));
        const email = await openId.finish(body.flow, body.answer);
        return gate.enterAt(email, body.remember ?? false);
      },
    }),
  ];
}
