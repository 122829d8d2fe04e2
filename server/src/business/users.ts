// A business user has a line, and the line has an extension. The line is what they may see.
import { isAnotherPerson } from '@patchbay/shared-api/rules';
import type { Tx } from '../core/database/Database';
import { explain } from '../core/database/violations';
import { conflict, invalid } from '../core/http/Problem';
import { get } from '../core/list/read';
import type { Pins } from '../core/Pins';
import { lockCustomer } from '../customers/customers';
import { addEntry, changeEntry } from '../extensions/dialPlan';
import { removeUser, updateBusinessUser } from '../identity/customerUsers';
import { sendWelcome } from '../identity/links/passwordLinks';
import { readdressUser } from '../identity/readdress/readdress';
import { createUser } from '../identity/users';
import { applyGroupDefaults } from './groups';
import { handOverLine, leaveLine, takeLine } from './handover';
import { lockOwned, type OwnedKey } from './lockOwned';
import { businessUsers } from './resources';
import type { BusinessUserChanges, NewBusinessUser } from './schemas';

const explainViolation = explain({
  one_user_per_line: () => conflict('This line belongs to another user.', 'phone_line_id'),
  a_user_has_their_customers_line: () => invalid({ phone_line_id: "Must be one of this customer's lines." }),
  a_user_has_their_customers_group: () =>
    invalid({ user_group_id: "Must be one of this customer's groups." }),
});

/** Returns their id. */
export async function addBusinessUser(
  tx: Tx,
  pins: Pins,
  customer_id: string,
  user: NewBusinessUser,
): Promise<string> {
  const customer = await lockCustomer(tx, customer_id);
  const { extension, omit, desc, hand_over, ...person } = trimmed(user);
  refuseHoldersAddress(customer, person.email);
  await refuseSharedMailbox(tx, person.phone_line_id);
  const id = await createUser(tx, { ...person, customer_id, is_business_user: true, invited: true }).catch(
    explainViolation,
  );
  const line = { customer_id, id: person.phone_line_id };
  await (hand_over ? handOverLine(tx, line) : takeLine(tx, pins, line));

  const display_name = `${person.first_name} ${person.last_name}`;
  await setExtension(tx, customer_id, person.phone_line_id, { extension, display_name, omit, desc });
  await applyGroupDefaults(tx, [id]);
  if (customer.portal_access) await sendWelcome(tx, id);
  return id;
}

export async function changeBusinessUser(
  tx: Tx,
  pins: Pins,
  key: OwnedKey,
  changes: BusinessUserChanges,
): Promise<void> {
  const customer = await lockCustomer(tx, key.customer_id);
  const before = await lockOwned(tx, businessUsers, key);
  const { extension, omit, desc, hand_over, keep_settings, ...person } = trimmed(changes);
  if (person.email !== undefined && !isSameAddress(person.email, before.email)) {
    refuseHoldersAddress(customer, person.email);
    await readdressUser(tx, key.id, person.email);
    if (customer.portal_access) await sendWelcome(tx, key.id);
  }
  if (person.phone_line_id) await refuseSharedMailbox(tx, person.phone_line_id);
  await updateBusinessUser(tx, key.id, person).catch(explainViolation);

  const after = await get(tx, businessUsers, key.id);
  const hasMoved = after.phone_line_id !== before.phone_line_id;
  const changesHands = hasMoved || isAnotherPerson(before, after);
  if (changesHands && before.phone_line_id)
    await leaveLine(tx, pins, { ...key, id: before.phone_line_id }, hasMoved ? keep_settings : hand_over);
  if (after.phone_line_id) {
    const line = { ...key, id: after.phone_line_id };
    if (hand_over) await handOverLine(tx, line);
    else if (changesHands) await takeLine(tx, pins, line);
  }

  if (hasMoved && after.extension === null) await moveExtension(tx, customer.id, before, after);
  // An extension that was given a name of its own keeps it.
  const isNamedAfterThem = hasMoved || after.display_name === null || after.display_name === before.name;
  const display_name = isNamedAfterThem ? after.name : (after.display_name ?? after.name);
  await setExtension(tx, customer.id, after.phone_line_id, { extension, display_name, omit, desc });

  if (hasMoved || after.user_group_id !== before.user_group_id) await applyGroupDefaults(tx, [key.id]);
}

/** Their sessions end. Their line, with its extension and messages, stays the customer's. */
export async function removeBusinessUser(
  tx: Tx,
  pins: Pins,
  key: OwnedKey,
  keepsSettings?: boolean,
): Promise<void> {
  const { phone_line_id } = await lockOwned(tx, businessUsers, key);
  await removeUser(tx, key.id);
  if (phone_line_id) await leaveLine(tx, pins, { ...key, id: phone_line_id }, keepsSettings);
}

async function extensionOn(tx: Tx, lineId: string | null): Promise<string | undefined> {
  const found = await tx
    .selectFrom('extensions')
    .select('id')
    .where('phone_line_id', '=', lineId)
    .executeTakeFirst();
  return found?.id;
}

interface Seated {
  phone_line_id: string | null;
}

async function moveExtension(tx: Tx, customer_id: string, from: Seated, to: Seated): Promise<void> {
  const id = await extensionOn(tx, from.phone_line_id);
  if (id) await changeEntry(tx, { customer_id, id }, 'line', { phone_line_id: to.phone_line_id });
}

type Entry = Pick<BusinessUserChanges, 'extension' | 'omit' | 'desc'> & { display_name: string };

/** Changes the line's extension, or gives it one. */
async function setExtension(tx: Tx, customer_id: string, lineId: string | null, entry: Entry): Promise<void> {
  const id = await extensionOn(tx, lineId);
  if (id) return changeEntry(tx, { customer_id, id }, 'line', entry);

  const { extension, omit, desc } = entry;
  if (lineId && extension !== undefined) {
    await addEntry(tx, customer_id, 'line', { ...entry, extension, phone_line_id: lineId });
  } else if ([extension, omit, desc].some((value) => value !== undefined)) {
    throw conflict('This user has no extension. Give them a line and an extension first.');
  }
}

/** The address is kept free even without portal access, which can be turned on later. */
function refuseHoldersAddress(customer: { email: string }, email: string): void {
  if (isSameAddress(email, customer.email))
    throw conflict("This is the customer's own address, with which its administrator signs in.", 'email');
}

async function refuseSharedMailbox(tx: Tx, lineId: string): Promise<void> {
  if (await tx.selectFrom('shared_mailboxes').select('id').where('id', '=', lineId).executeTakeFirst())
    throw invalid({ phone_line_id: "A shared mailbox cannot be a user's line." });
}

function isSameAddress(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

function trimmed<User extends BusinessUserChanges>(user: User): User {
  return { ...user, first_name: user.first_name?.trim(), last_name: user.last_name?.trim() };
}
