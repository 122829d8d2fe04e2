import { randomUUID } from 'node:crypto';
import { publishHost } from '../../../identity/testing/hosts';
import {
  addTwoStepUser,
  codeOf,
  colleague,
  password,
  passwordHash,
  png,
  turnOnTwoStep,
} from '../../../identity/testing/people';
import type { Client } from '../../client';
import type { TestServer } from '../../testServer';
import { allStaff, anyone, signedIn, writingStaff, type Attempt, type Attempts } from '../Attempt';

const secret = 'JBSWY3DPEHPK3PXPJBSWY3DPEHPK3PXP';

async function givePassword(caller: Client, { database }: TestServer): Promise<void> {
  const { identity } = await caller.get('/v2/me');
  await database.owner
    .updateTable('users')
    .set({ password_hash: passwordHash })
    .where('id', '=', identity)
    .execute();
}

const withProof: Attempt = {
  allowed: signedIn,
  async callerBody(caller, server) {
    await givePassword(caller, server);
    return { current_password: password, code: (await turnOnTwoStep(caller)).recoveryCodes[0] };
  },
};

export const partnerAttempts: Attempts = {
  'GET /v2/partner/settings': { allowed: allStaff, ignoresHoldings: true },
  'PUT /v2/partner/settings': { allowed: writingStaff, body: () => ({ color: '#0f766e' }) },
  'POST /v2/partner/login_host/check': {
    allowed: writingStaff,
    async body({ partner }, server) {
      await publishHost(server, partner.staff, `${randomUUID()}.example`);
      return {};
    },
  },
  'PUT /v2/partner/logo': { allowed: writingStaff, body: () => png },
  'DELETE /v2/partner/logo': { allowed: writingStaff },
  'GET /v2/branding/logo': {
    allowed: anyone,
    ignoresHoldings: true,
    async signedQuery({ partner: { staff } }) {
      await staff.put('/v2/partner/logo', png);
      return (await staff.get('/v2/partner/settings')).logo_url.split('?')[1];
    },
  },

  'GET /v2/partner/users': { allowed: allStaff },
  'POST /v2/partner/users': { allowed: writingStaff, body: () => colleague() },
  'POST /v2/partner/users/{member_id}/invitation': { allowed: writingStaff },
  'PUT /v2/partner/users/{member_id}': { allowed: writingStaff, body: () => ({ read_only: true }) },
  'GET /v2/partner/users/impact/delete': { allowed: allStaff, query: 'ids={member_id}' },
  'DELETE /v2/partner/users/{member_id}': { allowed: writingStaff },

  'GET /v2/partner/api_keys': { allowed: allStaff },
  'POST /v2/partner/api_keys': { allowed: writingStaff, body: () => ({ name: randomUUID() }) },
  'DELETE /v2/partner/api_keys/{key_id}': { allowed: writingStaff },

  'POST /v2/auth/two-step': {
    allowed: anyone,
    singleUse: true,
    async body({ partner }, server) {
      const { email, recoveryCodes } = await addTwoStepUser(partner);
      return { ...(await server.client().post('/auth', { email, password })), code: recoveryCodes[0] };
    },
  },
  'GET /v2/two_step': { allowed: signedIn, ignoresHoldings: true },
  'POST /v2/two_step/secret': { allowed: signedIn },
  'POST /v2/two_step/enable': {
    allowed: signedIn,
    async callerBody(caller, server) {
      await givePassword(caller, server);
      return { current_password: password, secret, code: codeOf(secret) };
    },
  },
  'POST /v2/two_step/disable': withProof,
  'POST /v2/two_step/recovery_codes': withProof,
  'POST /v2/two_step/reset': {
    allowed: writingStaff,
    body: async ({ partner }) => ({ email: (await addTwoStepUser(partner)).email }),
  },
};
