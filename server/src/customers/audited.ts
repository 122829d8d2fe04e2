import { audited, nameFrom, searchIn } from '../audit/audited';
import { choice, country, labels, language, onOrOff, phone } from '../audit/fields';
import { customerTypes } from '../identity/audited';

const person = { first_name: 'First name', last_name: 'Last name', business_name: 'Business name' };

export const customerRecords = [
  audited('customers', {
    kind: 'Customers',
    noun: 'customer',
    name: nameFrom('display_name'),
    link: ({ id }) => ({ page: 'customer', id }),
    fields: {
      status: choice('Status', {
        ...onOrOff,
        suspended: 'Suspended',
        pending: 'Pending',
        deleted: 'Deleted',
      }),
      ...person,
      display_name: null,
      account_number: 'Account number',
      type: choice('Type', customerTypes),
      email: 'E-mail',
      phone: phone('Phone'),
      phone_extension: 'Phone extension',
      currency: 'Currency',
      language: language('Language'),
      timezone: 'Time zone',
      portal_access: 'Portal access',
      labels,
      external_id: 'External ID',
      office_rights: choice('Manages by itself', {
        'office.users': 'Users',
        'office.names': 'Names and extensions',
        'office.groups': 'Ring groups and queues',
        'office.hours': 'Hours',
        'office.menus': 'Menus',
        'office.greetings': 'Greetings and music',
        'office.keys': 'Keys of phones',
        'office.outside_numbers': 'Calls to outside numbers',
      }),
      emergency_emails: '911 contacts',
      international_countries: country('Countries that may be called'),
      satellite_calling: 'Satellite numbers',
      international_daily_minutes: 'International minutes a day',
    },
  }),
  audited('addresses', {
    kind: 'Addresses',
    noun: 'address',
    name: nameFrom('street_num', 'street_name'),
    link: ({ customer_id }) => ({ page: 'customer', id: customer_id }),
    search: searchIn('addresses', 'street_num', 'street_name'),
    fields: {
      status: choice('Status', { ...onOrOff, deleted: 'Deleted' }),
      is_default: 'Default address',
      street_num: 'Street number',
      street_name: 'Street',
      address_type: 'Unit type',
      address_type_num: 'Unit number',
      city: 'City',
      state: 'State',
      postal_code: 'Postal code',
      country: country('Country'),
      ...person,
      phone: phone('Phone'),
      phone_extension: 'Phone extension',
    },
  }),
  audited('customer_notes', {
    kind: 'Staff notes',
    noun: 'a note on customer',
    unnamed: 'a note',
    partOf: { table: 'customers', by: 'customer_id' },
    identifiedBy: ['body'],
    fields: { body: 'Note', author_name: null },
  }),
];
