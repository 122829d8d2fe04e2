import { audited, nameFrom, searchIn } from '../audit/audited';
import { phone } from '../audit/fields';

export const contactRecords = [
  audited('contacts', {
    kind: 'Contacts',
    noun: 'contact',
    name: nameFrom('name'),
    search: searchIn('contacts'),
    fields: { name: 'Name', phone_number: phone('Number'), company: 'Company', email: 'E-mail' },
  }),
];
