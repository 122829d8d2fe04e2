import { randomUUID } from 'node:crypto';
import { hashPassword } from '../../../identity/passwords';
import { visitProvider } from '../../identityProvider';
import { tokenIn } from '../../mail';
import { allStaff, anyone, signedIn, type Attempts } from '../Attempt';

const freshEmail = () => `${randomUUID()}@acme.example`;
const password = 'Correct-horse1';

export const identityAttempts: Attempts = {
  'POST /auth': {
    allowed: anyone,
    body: async ({ partner }) => {
      const credentials = { email: freshEmail(), password };
      await partner.signInAs({
        email: credentials.email,
        password_hash: await hashPassword(credentials.password),
      });
      return credentials;
    },
  },
  'POST /v2/auth/register': {
    allowed: anyone,
    singleUse: true,
    body: () => ({ name: 'New Voice', email: freshEmail(), password, terms: true }),
  },
  'POST /v2/auth/forgot-password': { allowed: anyone, body: () => ({ email: freshEmail() }) },
  'POST /v2/auth/reset-password': {
    allowed: anyone,
    singleUse: true,
    body: async ({ partner }, server) => {
      const email = freshEmail();
      await partner.signInAs({ email });
      await server.client().post('/v2/auth/forgot-password', { email });
      return { token: tokenIn((await server.mailTo(email))[0]), password };
    },
  },
  'POST /v2/auth/oidc/start': { allowed: anyone, body: () => ({ provider: 'Acme ID' }) },
  'POST /v2/auth/oidc/finish': {
    allowed: anyone,
    singleUse: true,
    body: async ({ partner }) =>
      visitProvider(partner.staff, {
        email: (await partner.staff.get('/v2/me')).email,
        email_verified: true,
      }),
  },
  'GET /v2/branding': { allowed: anyone, ignoresHoldings: true },
  'GET /v2/ext/user/{user_id}/settings': { allowed: signedIn, aboutCaller: true },
  'POST /v2/ext/user/{user_id}/settings': {
    allowed: signedIn,
    aboutCaller: true,
    body: () => ({ first_name: 'Kim' }),
  },
  'POST /v2/links': { allowed: signedIn, body: () => ({ path: '/v2/phone_lines?format=csv' }) },
  'POST /v2/auth/logout': { allowed: signedIn },
  'GET /v2/me': { allowed: signedIn, ignoresHoldings: true },
  'GET /v2/audit_log': { allowed: signedIn },
  'GET /v2/audit_log/kinds': { allowed: allStaff, ignoresHoldings: true },
};
