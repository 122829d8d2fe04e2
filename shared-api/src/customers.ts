import { mutation, query, type InputOf, type Schemas } from './operations';

export type Customer = Schemas['Customer'];
export type Address = Schemas['Address'];
export type CustomerNote = Schemas['CustomerNote'];
export type NewCustomer = InputOf<typeof createCustomer>['body'];
export type NewAddress = InputOf<typeof createAddress>['body'];

const reads = ['customers', 'users', 'addresses', 'devices', 'phone_numbers', 'phone_lines'] as const;

export const listCustomers = query('/v2/customers', { reads });
export const getCustomer = query('/v2/customers/{customer_id}', { reads });
export const getCustomerStats = query('/v2/customers/stats', { reads: ['customers'] });
export const createCustomer = mutation('post', '/v2/customers', { writes: ['customers', 'users'] });
export const updateCustomer = mutation('put', '/v2/customers/{customer_id}', {
  writes: ['customers', 'users'],
});
export const deleteCustomer = mutation('delete', '/v2/customers/{customer_id}', {
  writes: [...reads, 'subscriptions', 'extensions', 'recent'],
});
export const sendWelcomeEmail = mutation('post', '/v2/customers/{customer_id}/welcome_email', {
  writes: ['audit_log'],
});

export const listAddresses = query('/v2/customers/{customer_id}/addresses', {
  reads: ['addresses', 'phone_numbers'],
});
export const createAddress = mutation('post', '/v2/customers/{customer_id}/addresses', {
  writes: ['addresses'],
});
/** Numbers that use the address for E-911 are registered again. */
export const updateAddress = mutation('put', '/v2/customers/{customer_id}/addresses/{address_id}', {
  writes: ['addresses', 'phone_numbers', 'phone_lines'],
});
export const moveEmergencyAddress = mutation(
  'post',
  '/v2/customers/{customer_id}/addresses/{address_id}/move_e911',
  {
    writes: ['addresses', 'phone_numbers', 'phone_lines'],
  },
);
export const deleteAddress = mutation('delete', '/v2/customers/{customer_id}/addresses/{address_id}', {
  writes: ['addresses', 'devices'],
});

const emergencyContacts = '/v2/customers/{customer_id}/emergency_contacts';

export const getEmergencyContacts = query(emergencyContacts, { reads: ['customers'] });
export const nameEmergencyContacts = mutation('put', emergencyContacts, { writes: ['customers'] });

const international = '/v2/customers/{customer_id}/international_calling';

export const getInternationalCalling = query(international, { reads: ['customers', 'calls'] });
export const changeInternationalCalling = mutation('put', international, { writes: ['customers'] });

export const getCustomerDeletionImpact = query('/v2/customers/impact/delete', { reads });
export const getCustomerDisablingImpact = query('/v2/customers/impact/disable', { reads });
export const getCustomerSuspensionImpact = query('/v2/customers/impact/suspend', { reads });
export const getAddressDeletionImpact = query('/v2/addresses/impact/delete', { reads });

const notes = '/v2/customers/{customer_id}/notes';

export const listCustomerNotes = query(notes, { reads: ['customer_notes'] });
export const addCustomerNote = mutation('post', notes, { writes: ['customer_notes'] });
export const updateCustomerNote = mutation('put', '/v2/customers/{customer_id}/notes/{note_id}', {
  writes: ['customer_notes'],
});
export const deleteCustomerNote = mutation('delete', '/v2/customers/{customer_id}/notes/{note_id}', {
  writes: ['customer_notes'],
});
