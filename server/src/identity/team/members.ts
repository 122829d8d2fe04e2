import { sql } from 'kysely';
import { Type } from 'typebox';
import { recordAction } from '../../core/audit/recordAction';
import type { Tx } from '../../core/database/Database';
import { conflict } from '../../core/http/Problem';
import { get } from '../../core/list/read';
import { defineResource, type Row } from '../../core/list/resource';
import { email, entity, object } from '../../core/schema';
import { sendWelcome } from '../links/passwordLinks';
import { lockPartner } from '../partners';
import { createUser, isReadOnly, Role, type NewUser } from '../users';
import { roleOf, type GivenRole } from './roleOf';

export const teamMembers = defineResource({
  name: 'TeamMember',
  noun: 'team member',
  schema: object({
    ...entity,
    email: email(),
    first_name: Type.String(),
    last_name: Type.String(),
    role: Role,
    read_only: Type.Boolean(),
    invited: Type.Boolean({ description: 'True until they accept their invitation' }),
    two_step: Type.Boolean(),
  }),
  source: (tx) =>
    tx
      .selectFrom('users')
      .selectAll()
      .select(isReadOnly)
      .select(sql<boolean>`exists (select from authenticators where user_id = users.id)`.as('two_step'))
      .where('customer_id', 'is', null),
  defaultSort: 'first_name',
});
type Member = Row<typeof teamMembers>;

export async function inviteMember(
  tx: Tx,
  { read_only, role, ...person }: NewUser & GivenRole,
): Promise<Member> {
  const names = { first_name: person.first_name.trim(), last_name: person.last_name.trim() };
  const id = await createUser(tx, { ...person, ...names, role: roleOf({ role, read_only }), invited: true });
  await sendWelcome(tx, id);
  return get(tx, teamMembers, id);
}

export async function inviteAgain(tx: Tx, id: string): Promise<void> {
  const { invited } = await get(tx, teamMembers, id);
  if (!invited)
    throw conflict('They have already joined. They can ask for a new password on the sign-in page.');
  await sendWelcome(tx, id);
  await recordAction(tx, { action: 'welcome_email', resource: 'users', resource_id: id, customer_id: null });
}

export async function setRole(tx: Tx, id: string, given: GivenRole): Promise<Member> {
  const role = roleOf(given, (await get(tx, teamMembers, id)).role);
  if (role !== 'owner') await requireAnotherOwner(tx, id);
  await tx.updateTable('users').set({ role }).where('id', '=', id).execute();
  return get(tx, teamMembers, id);
}

/** Their sessions and mailed links go with them. */
export async function removeMember(tx: Tx, id: string): Promise<void> {
  await get(tx, teamMembers, id);
  await requireAnotherOwner(tx, id);
  await tx.deleteFrom('users').where('id', '=', id).execute();
}

/** An open invitation does not count: it may have gone to a mistyped address. */
async function requireAnotherOwner(tx: Tx, id: string): Promise<void> {
  // Two people who remove each other must not each count on the other staying.
  await lockPartner(tx);
  await tx
    .selectFrom('users')
    .select('id')
    .where('role', '=', 'owner')
    .where('invited', '=', false)
    .where('id', '<>', id)
    .executeTakeFirstOrThrow(() => conflict('This is the last owner. Make someone else an owner first.'));
}
