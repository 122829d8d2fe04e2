import { randomUUID } from 'node:crypto';
import { limits } from '@patchbay/shared-api/rules';
import { Type } from 'typebox';
import type { Database } from '../../core/database/Database';
import { forbidden } from '../../core/http/Problem';
import { route, type Route } from '../../core/http/route';
import { email, object, text } from '../../core/schema';
import { createPartner } from '../partners';
import { hashPassword } from '../passwords';
import { AccessToken, NewPassword } from '../schemas';
import type { Sessions } from '../Sessions';
import { countAttempt } from '../throttle';
import { createUser, namesIn } from '../users';

export function registrationRoutes(database: Database, sessions: Sessions, isOpen: boolean): Route[] {
  return [
    route({
      method: 'POST',
      path: '/v2/auth/register',
      summary: 'Create an empty partner with its first user, and sign in',
      access: 'public',
      body: object({
        name: text(limits.name),
        email: email(),
        password: NewPassword,
        terms: Type.Unsafe<true>({ type: 'boolean', enum: [true] }),
      }),
      status: 201,
      response: AccessToken,
      handle: async ({ body, transact, ip }) => {
        if (!isOpen)
          throw forbidden('This portal does not take registrations. Ask its operator for an account.');
        await countAttempt(transact, [{ key: `register from ${ip}`, attempts: 20 }]);

        const password_hash = await hashPassword(body.password);
        const partnerId = randomUUID();
        const userId = await database.as({ partnerId })(async (tx) => {
          await createPartner(tx, body.name.trim());
          return createUser(tx, {
            email: body.email,
            ...namesIn(body.name),
            password_hash,
            self_registered: true,
          });
        });
        return { access_token: await sessions.open({ partnerId, userId, customerId: null }, false) };
      },
    }),
  ];
}
