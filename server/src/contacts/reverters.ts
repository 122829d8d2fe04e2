import { changesIn, putBack, reverter } from '../audit/revert/reverter';
import { lockCustomer } from '../customers/customers';
import { deleteContact, updateContact } from './contacts';
import { ContactChanges } from './schemas';

export const contactReverter = reverter('contacts', {
  update: (tx, { was, before }) => updateContact(tx, was.id, changesIn(ContactChanges, before)),
  create: (tx, { id }) => deleteContact(tx, id),
  delete: (tx, contact) => lockCustomer(tx, contact.customer_id).then(() => putBack(tx, 'contacts', contact)),
});
