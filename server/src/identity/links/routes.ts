import { Type } from 'typebox';
import type { Database } from '../../core/database/Database';
import { route, type Route } from '../../core/http/route';
import { email, object, text } from '../../core/schema';
import { NewPassword } from '../schemas';
import { requestReset, resetPassword } from './passwordLinks';

export function passwordLinkRoutes(database: Database): Route[] {
  return [
    route({
      method: 'POST',
      path: '/v2/auth/forgot-password',
      summary: 'Mail a link for choosing a new password, if the address has an account',
      access: 'public',
      body: object({ email: email() }),
      handle: ({ body, ip }) => requestReset(database, body.email, ip),
    }),
    route({
      method: 'POST',
      path: '/v2/auth/reset-password',
      summary: "Choose a password with a mailed link's token",
      access: 'public',
      body: object({ token: text(200), email: Type.Optional(email()), password: NewPassword }),
      handle: ({ body }) => resetPassword(database, body),
    }),
  ];
}
