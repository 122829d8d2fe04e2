import { mutation, query, type InputOf, type Schemas } from './operations';

export type Customer = Schemas['Customer'];
export type Address = Schemas['Address'];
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

export const listAddresses = query('/v2/customers/{customer_id}/addresses', { reads: ['addresses'] });
export const createAddress = mutation('post', '/v2/customers/{customer_id}/addresses', {
  writes: ['addresses'],
});
