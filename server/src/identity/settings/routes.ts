import { limits } from '@patchbay/shared-api/rules';
import { notFound } from '../../core/http/Problem';
import { route, type Actor } from '../../core/http/route';
import { get } from '../../core/list/read';
import { itemOf } from '../../core/list/resource';
import { partial, text } from '../../core/schema';
import { checkCurrentPassword } from '../currentPassword';
import { hashPassword } from '../passwords';
import { GivenPassword, NewPassword } from '../schemas';
import { setPassword } from '../setPassword';
import { ChosenLanguage, TimeZone, users } from '../users';

export const userSettingsRoutes = [
  route({
    method: 'GET',
    path: '/v2/ext/user/{user_id}/settings',
    summary: 'Read your own settings',
    access: 'member',
    permission: 'own_account',
    response: itemOf(users),
    handle: ({ params, actor, transact }) => transact((tx) => get(tx, users, ownId(actor, params.user_id))),
  }),
  route({
    method: 'POST',
    path: '/v2/ext/user/{user_id}/settings',
    summary:
      'Change your own name, language, time zone or password. A new password ends your other sessions, and the softphones that you added',
    access: 'member',
    permission: 'own_account',
    body: partial({
      first_name: text(limits.name),
      last_name: text(limits.name),
      timezone: TimeZone,
      language: ChosenLanguage,
      password: NewPassword,
      current_password: GivenPassword,
    }),
    response: itemOf(users),
    handle: async ({
      params,
      actor,
      transact,
      body: { password, current_password, first_name, last_name, timezone, language },
    }) => {
      const id = ownId(actor, params.user_id);
      if (password !== undefined) await checkCurrentPassword(transact, id, current_password);
      const hash = password && (await hashPassword(password));
      return transact(async (tx) => {
        await tx
          .updateTable('users')
          .set({ id, first_name: first_name?.trim(), last_name: last_name?.trim(), timezone, language })
          .where('id', '=', id)
          .execute();
        if (hash) await setPassword(tx, id, hash, actor.sessionId);
        return get(tx, users, id);
      });
    },
  }),
];

function ownId({ userId }: Actor, asked: string): string {
  if (asked !== userId) throw notFound(users.noun);
  return userId;
}
