import type { Tx } from '../core/database/Database';
import { hasPermission } from '../core/database/scope';
import { explain } from '../core/database/violations';
import { conflict, invalid } from '../core/http/Problem';
import { lockCustomer } from '../customers/customers';
import { groupUsers } from '../identity/customerUsers';
import { presetFeatures } from '../lines/presetFeatures';
import { lockOwned, type OwnedKey } from './lockOwned';
import { userGroups } from './resources';
import type { NewUserGroup, UserGroupChanges } from './schemas';

const explainViolation = explain({
  one_group_per_name: () => conflict('This customer already has a group of this name.', 'name'),
});

/** Returns its id. */
export async function addGroup(tx: Tx, customer_id: string, group: NewUserGroup): Promise<string> {
  await lockCustomer(tx, customer_id);
  const { name, default_features = {}, locked_settings, member_ids = [] } = group;
  const { id } = await tx
    .insertInto('user_groups')
    .values({
      customer_id,
      name: name.trim(),
      default_features: JSON.stringify(default_features),
      locked_settings,
    })
    .returning('id')
    .executeTakeFirstOrThrow()
    .catch(explainViolation);
  await admit(tx, { customer_id, id }, member_ids);
  return id;
}

export async function changeGroup(tx: Tx, key: OwnedKey, changes: UserGroupChanges): Promise<void> {
  const before = await lockOwned(tx, userGroups, key);
  const { name, default_features, locked_settings, member_ids } = { ...before, ...changes };
  await tx
    .updateTable('user_groups')
    .set({ name: name.trim(), default_features: JSON.stringify(default_features), locked_settings })
    .where('id', '=', key.id)
    .execute()
    .catch(explainViolation);

  const leaving = before.member_ids.filter((id) => !member_ids.includes(id));
  const joining = member_ids.filter((id) => !before.member_ids.includes(id));
  await groupUsers(tx, key.customer_id, leaving, null);
  await admit(tx, key, joining);
}

/** Its members stay, in no group, and their lines keep their features. */
export async function deleteGroup(tx: Tx, key: OwnedKey): Promise<void> {
  await lockOwned(tx, userGroups, key);
  await tx.deleteFrom('user_groups').where('id', '=', key.id).execute();
}

async function admit(tx: Tx, { customer_id, id }: OwnedKey, userIds: string[]): Promise<void> {
  if (userIds.length === 0) return;
  if ((await groupUsers(tx, customer_id, userIds, id)) < userIds.length)
    throw invalid({ member_ids: "Each must be one of this customer's users." });
  await applyGroupDefaults(tx, userIds);
}

/** Sets on each user's line the features that their group presets. Hold the customer's lock. */
export async function applyGroupDefaults(tx: Tx, userIds: string[]): Promise<void> {
  const presets = await tx
    .selectFrom('users')
    .innerJoin('user_groups', 'user_groups.id', 'user_group_id')
    .select(['phone_line_id as id', 'default_features as features'])
    .where('users.id', 'in', userIds)
    .execute();
  // An office's administrator chooses who is in a group, but must not turn on what the reseller has left off.
  const mayTurnOn = await hasPermission(tx, 'lines.edit');
  const allowed = (features: unknown): object =>
    Object.fromEntries(Object.entries(Object(features)).filter(([, isOn]) => mayTurnOn || !isOn));
  await presetFeatures(
    tx,
    presets.map(({ id, features }) => ({ id, features: allowed(features) })),
  );
}
