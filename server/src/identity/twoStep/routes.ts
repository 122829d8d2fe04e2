import { Type, type Static } from 'typebox';
import type { Transact } from '../../core/database/Database';
import { route, type Actor, type Route } from '../../core/http/route';
import { email, object, text } from '../../core/schema';
import { checkCurrentPassword } from '../currentPassword';
import { AccessToken, GivenPassword } from '../schemas';
import { identityOf } from '../users';
import { disable, enable, renewRecoveryCodes, resetFor, spendCode, twoStepOf } from './authenticators';
import { proposeSecret } from './codes';
import type { SignInGate } from './SignInGate';

const Code = text(40);
const Secret = Type.String({ pattern: '^[A-Z2-7]{32}$' });
const Proof = object({ current_password: GivenPassword, code: Code });
const RecoveryCodes = object({ recovery_codes: Type.Array(Type.String()) });

const ownAccount = { method: 'POST', access: 'member' } as const;

export function twoStepRoutes(gate: SignInGate): Route[] {
  async function checkProof(transact: Transact, actor: Actor, proof: Static<typeof Proof>): Promise<void> {
    await checkCurrentPassword(transact, actor.userId, proof.current_password);
    await spendCode(transact, gate.vault, actor, proof.code);
  }

  return [
    route({
      method: 'POST',
      path: '/v2/auth/two-step',
      summary: "Answer a sign-in's `challenge` within 5 minutes, with a code from the app or a recovery code",
      access: 'public',
      body: object({ challenge: text(2000), code: Code }),
      response: AccessToken,
      handle: async ({ body }) => ({ access_token: await gate.answer(body.challenge, body.code) }),
    }),
    route({
      method: 'GET',
      path: '/v2/two_step',
      summary: 'Read whether you sign in with a code',
      access: 'member',
      permission: 'own_account',
      response: object({ enabled: Type.Boolean(), recovery_codes_left: Type.Integer() }),
      handle: ({ actor, transact }) => transact((tx) => twoStepOf(tx, actor.userId)),
    }),
    route({
      ...ownAccount,
      path: '/v2/two_step/secret',
      summary: 'Make a secret for an authenticator app. Nothing is stored yet',
      permission: 'own_account',
      response: object({ secret: Secret, uri: Type.String({ description: 'For a QR code' }) }),
      handle: async ({ actor, transact }) => {
        const user = await transact((tx) => identityOf(tx, actor.userId));
        return proposeSecret(user.wlname, user.email);
      },
    }),
    route({
      ...ownAccount,
      path: '/v2/two_step/enable',
      summary: 'Turn two-step sign-in on, which ends your other sessions',
      permission: 'own_account',
      body: object({ ...Proof.properties, secret: Secret }),
      response: RecoveryCodes,
      handle: async ({ body, actor, transact }) => {
        await checkCurrentPassword(transact, actor.userId, body.current_password);
        return { recovery_codes: await transact((tx) => enable(tx, gate.vault, actor, body)) };
      },
    }),
    route({
      ...ownAccount,
      path: '/v2/two_step/disable',
      summary: 'Turn it off',
      permission: 'own_account',
      body: Proof,
      handle: async ({ body, actor, transact }) => {
        await checkProof(transact, actor, body);
        await transact((tx) => disable(tx, actor));
      },
    }),
    route({
      ...ownAccount,
      path: '/v2/two_step/recovery_codes',
      summary: 'Replace your recovery codes',
      permission: 'own_account',
      body: Proof,
      response: RecoveryCodes,
      handle: async ({ body, actor, transact }) => {
        await checkProof(transact, actor, body);
        return { recovery_codes: await transact((tx) => renewRecoveryCodes(tx, actor)) };
      },
    }),
    route({
      method: 'POST',
      path: '/v2/two_step/reset',
      summary: 'Turn it off for a colleague or an end user who is locked out, and end their sessions',
      access: 'staff',
      permission: 'customers.edit',
      body: object({ email: email() }),
      handle: ({ body, actor, transact }) => transact((tx) => resetFor(tx, actor, body.email)),
    }),
  ];
}
