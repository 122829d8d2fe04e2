import type { Tx } from '../core/database/Database';
import { explain } from '../core/database/violations';
import { conflict, invalid } from '../core/http/Problem';
import { get } from '../core/list/read';
import type { Row } from '../core/list/resource';
import { storedNumber } from '../destinations/dialable';
import { contacts } from './resource';
import type { ContactChanges, NewContact } from './schemas';

type Contact = Row<typeof contacts>;

// A number with two names could not name a caller.
const explainDuplicate = explain({
  contacts_one_name_a_number: () => conflict('Another contact has this number.', 'phone_number'),
});

export async function createContact(tx: Tx, contact: NewContact): Promise<Contact> {
  const { customer_id } = contact;
  if (!customer_id) throw invalid({ customer_id: 'Say whose contact this is.' });
  await tx
    .selectFrom('customers')
    .select('id')
    .where('id', '=', customer_id)
    .where('status', '<>', 'deleted')
    .executeTakeFirstOrThrow(() => invalid({ customer_id: 'No such customer.' }));

  const { id } = await tx
    .insertInto('contacts')
    .values({ ...contact, phone_number: storedNumber(contact.phone_number, 'phone_number') })
    .returning('id')
    .executeTakeFirstOrThrow()
    .catch(explainDuplicate);
  return get(tx, contacts, id);
}

export async function updateContact(tx: Tx, id: string, changes: ContactChanges): Promise<Contact> {
  const { phone_number } = { ...(await get(tx, contacts, id)), ...changes };
  await tx
    .updateTable('contacts')
    .set({ ...changes, phone_number: storedNumber(phone_number, 'phone_number') })
    .where('id', '=', id)
    .execute()
    .catch(explainDuplicate);
  return get(tx, contacts, id);
}

export async function deleteContact(tx: Tx, id: string): Promise<void> {
  await get(tx, contacts, id);
  await tx.deleteFrom('contacts').where('id', '=', id).execute();
}
