// What line extensions, ring groups and bridges share: their entry in the customer's dial plan.
import { extensionFault } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { explain } from '../core/database/violations';
import { deleteFiles } from '../core/files/files';
import { conflict, invalid, notFound } from '../core/http/Problem';
import { lockCustomer, lockCustomers } from '../customers/customers';
import type { ExtensionChanges, NewExtension } from './schemas';

type Kind = 'line' | 'ring_group' | 'bridge';

export interface EntryKey {
  customer_id: string;
  id: string;
}

const nouns = { line: 'line extension', ring_group: 'ring group', bridge: 'conference bridge' };

const faults = {
  malformed: 'Must be 2 to 6 digits.',
  emergency: 'Phones take this for an emergency code: it must not begin with 911, 933, 988, 1911 or 9911.',
  reserved: 'Phones dial this for something else: a service code, a speed dial or a call abroad.',
};

const explainEntry = explain({
  one_use_of_an_extension: () => conflict('This customer already uses this extension.', 'extension'),
  one_extension_per_line: () => conflict('This line already has an extension.', 'phone_line_id'),
  an_extension_has_its_customers_line: () =>
    invalid({ phone_line_id: "Must be one of this customer's lines." }),
});

function checkExtension(keys: string | undefined): void {
  const fault = keys !== undefined && extensionFault(keys);
  if (fault) throw invalid({ extension: faults[fault] });
}

/** Returns its id, and leaves the customer locked. */
export async function addEntry(
  tx: Tx,
  customer_id: string,
  kind: Kind,
  entry: NewExtension,
): Promise<string> {
  const [id = ''] = await addEntries(tx, kind, [{ ...entry, customer_id }]);
  return id;
}

export async function addEntries(
  tx: Tx,
  kind: Kind,
  entries: (NewExtension & { customer_id: string })[],
): Promise<string[]> {
  if (entries.length === 0) return [];
  await lockCustomers(
    tx,
    entries.map(({ customer_id }) => customer_id),
  );
  for (const { extension } of entries) checkExtension(extension);
  const added = await tx
    .insertInto('extensions')
    .values(entries.map((entry) => ({ ...entry, kind })))
    .returning('id')
    .execute()
    .catch(explainEntry);
  return added.map(({ id }) => id);
}

/** Every change to a dial plan holds its customer's lock. */
async function lockEntry(tx: Tx, { customer_id, id }: EntryKey, kind: Kind): Promise<{ extension: string }> {
  await lockCustomer(tx, customer_id);
  return tx
    .selectFrom('extensions')
    .select('extension')
    .where((eb) => eb.and({ id, customer_id, kind }))
    .executeTakeFirstOrThrow(() => notFound(nouns[kind]));
}

/** Leaves the customer locked. */
export async function changeEntry(
  tx: Tx,
  key: EntryKey,
  kind: Kind,
  changes: ExtensionChanges,
): Promise<void> {
  const { extension } = await lockEntry(tx, key, kind);
  if (changes.extension !== extension) checkExtension(changes.extension);
  await tx
    .updateTable('extensions')
    .set({ ...changes, kind })
    .where('id', '=', key.id)
    .execute()
    .catch(explainEntry);
}

/** Puts a customer's entries at a location, or at none. Returns how many of them it found. Hold the customer's lock. */
export async function placeEntries(
  tx: Tx,
  customerId: string,
  ids: string[],
  location_id: string | null,
): Promise<number> {
  if (ids.length === 0) return 0;
  const placed = await tx
    .updateTable('extensions')
    .set({ location_id })
    .where('id', 'in', ids)
    .where('customer_id', '=', customerId)
    .returning('id')
    .execute();
  return placed.length;
}

/** Its line and its numbers stay the customer's. */
export async function deleteEntry(tx: Tx, key: EntryKey, kind: Kind): Promise<void> {
  await lockEntry(tx, key, kind);
  const { id, customer_id } = key;
  await tx
    .updateTable('ring_groups')
    .set({ member_ids: sql`array_remove(member_ids, ${id}::uuid)` })
    .where('customer_id', '=', customer_id)
    .where(sql<boolean>`${id}::uuid = any (member_ids)`)
    .execute();
  await tx
    .updateTable('shared_mailboxes')
    .set({ member_ids: sql`array_remove(member_ids, ${id}::uuid)` })
    .where('customer_id', '=', customer_id)
    .where(sql<boolean>`${id}::uuid = any (member_ids)`)
    .execute();
  await deleteRecordings(tx, 'bridge_id', id);
  await tx.deleteFrom('extensions').where('id', '=', id).execute();
}

/** Hold the customer's lock. */
export async function deleteDialPlan(tx: Tx, customerId: string): Promise<void> {
  await deleteRecordings(tx, 'customer_id', customerId);
  await tx.deleteFrom('ring_groups').where('customer_id', '=', customerId).execute();
  await tx.deleteFrom('extensions').where('customer_id', '=', customerId).execute();
}

export async function deleteRecordings(
  tx: Tx,
  by: 'id' | 'bridge_id' | 'customer_id',
  id: string,
): Promise<void> {
  const deleted = await tx.deleteFrom('bridge_recordings').where(by, '=', id).returning('file_id').execute();
  await deleteFiles(
    tx,
    deleted.map(({ file_id }) => file_id),
  );
}
