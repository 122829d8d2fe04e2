import { limits } from '@patchbay/shared-api/rules';
import type { Transact } from '../../core/database/Database';
import { route, type Actor } from '../../core/http/route';
import { itemOf } from '../../core/list/resource';
import { listRoute } from '../../core/list/routes';
import { email, object, text } from '../../core/schema';
import { countAttempt } from '../throttle';
import { memberRemovalImpact } from './impact';
import { inviteAgain, inviteMember, removeMember, setRole, teamMembers } from './members';
import { roleFields } from './roleOf';

/** Keeps invitations from being a way to send spam. */
function countInvitation(transact: Transact, { partnerId }: Actor): Promise<void> {
  return countAttempt(transact, [{ key: `invitation by ${partnerId}`, attempts: 50 }]);
}

export const teamRoutes = [
  memberRemovalImpact,
  listRoute(teamMembers, {
    path: '/v2/partner/users',
    summary: 'List your staff',
    access: 'staff',
    permission: 'team.view',
  }),
  route({
    method: 'POST',
    path: '/v2/partner/users',
    summary: 'Invite a colleague, who is mailed a link for choosing a password',
    access: 'staff',
    permission: 'team.edit',
    body: object({
      email: email(),
      first_name: text(limits.name),
      last_name: text(limits.name),
      ...roleFields,
    }),
    status: 201,
    response: itemOf(teamMembers),
    handle: async ({ body, actor, transact, aside }) => {
      await countInvitation(aside, actor);
      return transact((tx) => inviteMember(tx, body));
    },
  }),
  route({
    method: 'POST',
    path: '/v2/partner/users/{member_id}/invitation',
    summary: 'Mail an invitation again',
    access: 'staff',
    permission: 'team.edit',
    handle: async ({ params, actor, transact, aside }) => {
      await countInvitation(aside, actor);
      await transact((tx) => inviteAgain(tx, params.member_id));
    },
  }),
  route({
    method: 'PUT',
    path: '/v2/partner/users/{member_id}',
    summary: 'Change a role. One colleague always stays an owner',
    access: 'staff',
    permission: 'team.edit',
    body: object(roleFields),
    response: itemOf(teamMembers),
    handle: ({ params, body, transact }) => transact((tx) => setRole(tx, params.member_id, body)),
  }),
  route({
    method: 'DELETE',
    path: '/v2/partner/users/{member_id}',
    summary: 'Remove a colleague, and end their sessions',
    access: 'staff',
    permission: 'team.edit',
    handle: ({ params, transact }) => transact((tx) => removeMember(tx, params.member_id)),
  }),
];
