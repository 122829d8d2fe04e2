import { defineResource } from '../core/list/resource';
import { Contact } from './schemas';

export const contacts = defineResource({
  name: 'Contact',
  noun: 'contact',
  schema: Contact,
  source: (tx) =>
    tx
      .selectFrom('contacts')
      .innerJoin('customers', 'customers.id', 'contacts.customer_id')
      .where('customers.status', '<>', 'deleted')
      .selectAll('contacts'),
  searchable: true,
  customerField: 'customer_id',
});
