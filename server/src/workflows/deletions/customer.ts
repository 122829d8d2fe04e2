import { restorableDays } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { resumeSuspension } from '../../billing/overdue/lift';
import { vacateLostSeats } from '../../business/restore';
import { endCustomerSubscriptions, reinstateSubscription } from '../../catalogue/subscriptions/subscriptions';
import type { Tx } from '../../core/database/Database';
import { deleteRestorably, findDeletion, undelete } from '../../core/deletions/deletions';
import type { Kept } from '../../core/deletions/Kept';
import { conflict } from '../../core/http/Problem';
import { deleteCustomerAddresses } from '../../customers/addresses/addresses';
import { lockAnyCustomer, lockCustomer, markDeleted } from '../../customers/customers';
import { dropLostAccess, restoreProfile } from '../../customers/restore';
import { unassignCustomerDevices } from '../../devices/assignment';
import { restoreDevices } from '../../devices/restore';
import { deleteDialPlan } from '../../extensions/dialPlan';
import { removeCustomerUsers } from '../../identity/customerUsers';
import { restoreUsers } from '../../identity/restore';
import { disableCustomerLines } from '../../lines/disableCustomerLines';
import { forgetLostCallerIds, restoreLineAccounts } from '../../lines/restore';
import { deleteCustomerMessages } from '../../messages/mailbox';
import { restoreMessages } from '../../messages/restore';
import { disconnectCustomerNumbers } from '../../numbers/disconnect';
import { restoreNumbers } from '../../numbers/restore';
import { deleteOffice } from '../../office/deleteOffice';
import { restoreLineExits } from './exits';

/** What nobody else can have taken meanwhile, and so comes back as it was. Each table follows those that it refers to. */
const dialPlan = [
  'extensions',
  'ring_groups',
  'conference_bridges',
  'bridge_recordings',
  'schedules',
  'menus',
  'hold_music',
  'shared_mailboxes',
] as const;

/**
 * Ends a customer's service, and keeps the record for the history that names it. Whatever gives a customer something
 * takes the same lock, so it either comes first and is undone here, or finds no customer.
 */
export async function deleteCustomer(tx: Tx, givenId: string, now: Date): Promise<void> {
  const { id, display_name: name } = await lockCustomer(tx, givenId);
  await deleteRestorably(tx, { id, customer_id: id, kind: 'customer', name }, async (kept) => {
    await keepCustomer(kept, id);
    await endCustomerSubscriptions(tx, id);
    await disableCustomerLines(tx, id);
    await deleteCustomerMessages(tx, id);
    await unassignCustomerDevices(tx, id);
    await disconnectCustomerNumbers(tx, id, now);
    await deleteOffice(tx, id);
    await deleteDialPlan(tx, id);
    await deleteCustomerAddresses(tx, id);
    await removeCustomerUsers(tx, id);
    await markDeleted(tx, id);
  });
}

async function keepCustomer(kept: Kept, id: string): Promise<void> {
  const theirs = sql`customer_id = ${id}`;
  const of = (column: string, table: string) =>
    sql`${sql.id(column)} in (select id from ${sql.table(table)} where ${theirs})`;

  await kept.keep('customers', sql`id = ${id}`);
  for (const table of [
    'addresses',
    'users',
    'account_holders',
    'phone_lines',
    'line_accounts',
    'call_forwarding',
    'follow_me',
    'phone_numbers',
    'locations',
    'devices',
    'extensions',
    'ring_groups',
    'conference_bridges',
    'schedules',
    'shared_mailboxes',
  ] as const)
    await kept.keep(table, theirs);
  for (const table of ['voicemail_messages', 'fax_messages', 'bridge_recordings', 'hold_music'] as const)
    await kept.keep(table, theirs, 'file_id');
  await kept.keep('menus', theirs, 'prompt_file_id');
  await kept.keep('voicemail_boxes', theirs, 'greeting_file_id');
  await kept.keep('suspensions', sql`${theirs} and status = 'suspended'`);
  await kept.keep('authenticators', of('user_id', 'users'));
  await kept.keep('ports', of('device_id', 'devices'));
  await kept.keep('provisioning_keys', of('id', 'devices'));
  await kept.keep('transcripts', of('id', 'voicemail_messages'));
  await kept.keep(
    'subscriptions',
    sql`${theirs} and coalesce(least(cancelled_at, last_cycle_end) > now(), true)`,
  );
}

/** Brings a deleted customer back, with all that is still free. Returns what was left out, and why. */
export async function restoreCustomer(tx: Tx, givenId: string, now: Date): Promise<string[]> {
  const { id, status } = await lockAnyCustomer(tx, givenId);
  if (status !== 'deleted') throw conflict('This customer is not deleted.');
  const deletion = await findDeletion(tx, 'customer', id);
  if (!deletion)
    throw conflict(`A customer can be restored for ${restorableDays} days, and nothing of this one is kept.`);

  return undelete(tx, deletion, async (kept) => {
    await restoreProfile(tx, kept, id);
    await kept.setBack('phone_lines', ['status']);
    await kept.setBack('voicemail_boxes', ['greeting_file_id']);
    for (const table of dialPlan) await kept.putBack(table);
    await restoreLineExits(kept);
    await restoreMessages(tx, kept);
    const users = await kept.rows('users');
    await restoreUsers(tx, kept, users);
    if (users.some(({ is_business_user }) => !is_business_user)) await dropLostAccess(tx, id);
    await restoreDevices(tx, kept);
    await restoreLineAccounts(tx, kept);
    await vacateLostSeats(tx, users);
    await restoreNumbers(tx, kept, id, now);
    await forgetLostCallerIds(tx, id);
    for (const column of ['number_id', 'emergency_number_id'] as const) {
      const isBack = sql`exists (select from phone_numbers where id = ${sql.id('former', column)} and customer_id = ${id})`;
      await kept.setBack('locations', [column], isBack);
    }
    for (const { id: subscriptionId, sold_plan } of await kept.rows('subscriptions'))
      await kept.ifFree(Object(sold_plan).name, () => reinstateSubscription(tx, subscriptionId, true));
    for (const suspension of await kept.rows('suspensions')) await resumeSuspension(tx, suspension);
  });
}
