import { changesIn, putBack, reverter } from '../audit/revert/reverter';
import { lockCustomer, updateCustomer } from './customers';
import { nameEmergencyContacts } from './emergencyContacts/contacts';
import { changeInternationalCalling } from './international/policy';
import { changeNote, deleteNote } from './notes/notes';
import { CustomerChanges } from './schemas';

export const customerReverter = reverter('customers', {
  async update(tx, { was, before }) {
    await updateCustomer(tx, was.id, changesIn(CustomerChanges, before));
    if (before.emergency_emails) await nameEmergencyContacts(tx, was.id, before.emergency_emails);
    await changeInternationalCalling(tx, was.id, {
      countries: was.international_countries,
      satellite: was.satellite_calling,
      daily_minutes: was.international_daily_minutes,
    });
  },
});

export const noteReverter = reverter('customer_notes', {
  update: (tx, { was: { id, customer_id, body } }) => changeNote(tx, { customer_id, note_id: id }, body),
  create: (tx, { id, customer_id }) => deleteNote(tx, { customer_id, note_id: id }),
  async delete(tx, note) {
    await lockCustomer(tx, note.customer_id);
    await putBack(tx, 'customer_notes', note);
  },
});
