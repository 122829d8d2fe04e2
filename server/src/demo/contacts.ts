import { createContact } from '../contacts/contacts';
import type { Tx } from '../core/database/Database';

/** The address book of the demo's end user, a dental practice. */
const demoContacts = [
  { name: 'Lone Star Dental Lab', phone_number: '+15125550121', email: 'cases@lonestarlab.example' },
  { name: 'Priya Raman', company: 'Hill Country Orthodontics', phone_number: '+15125550122' },
  { name: 'Claims Desk', company: 'Bluebonnet Insurance', phone_number: '+18005550123' },
  { name: 'Marcus Webb', company: 'Webb Dental Supply', phone_number: '+17375550124' },
  { name: 'Congress Avenue Pharmacy', phone_number: '+15125550125' },
];

export async function writeContacts(tx: Tx, customer_id: string): Promise<void> {
  for (const contact of demoContacts) await createContact(tx, { ...contact, customer_id });
}
