import { randomUUID } from 'node:crypto';
import { hashPassword } from '../../../identity/passwords';
import { anyone, signedIn, type Attempts } from '../Attempt';

export const identityAttempts: Attempts = {
  'POST /auth': {
    allowed: anyone,
    body: async ({ partner }) => {
      const credentials = { email: `${randomUUID()}@acme.example`, password: 'Correct-horse1' };
      await partner.signInAs({
        email: credentials.email,
        password_hash: await hashPassword(credentials.password),
      });
      return credentials;
    },
  },
  'POST /v2/auth/logout': { allowed: signedIn },
  'GET /v2/me': { allowed: signedIn, ignoresHoldings: true },
  'GET /v2/audit_log': { allowed: signedIn },
};
