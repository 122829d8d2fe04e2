import { mutation, query, type DataOf, type InputOf, type Schemas } from './operations';

export type PhoneNumber = Schemas['PhoneNumber'];
export type NumberOffer = DataOf<typeof listNumbersForSale>['data'][number];
export type PostalAddress = InputOf<typeof changeEmergencyAddress>['body'];

const reads = ['phone_numbers', 'customers', 'phone_lines', 'addresses'] as const;
/** A line's number, caller id and emergency address all follow its numbers. */
const writes = ['phone_numbers', 'phone_lines'] as const;

export const listNumbers = query('/v2/phone_numbers', { reads });
export const getNumber = query('/v2/phone_numbers/{number_id}', { reads });
export const getNumberStats = query('/v2/phone_numbers/stats', { reads: ['phone_numbers'] });
export const listNumberAssignments = query('/v2/phone_numbers/{number_id}/assignments', { reads });
export const updateNumber = mutation('put', '/v2/phone_numbers/{number_id}', { writes });
export const assignNumber = mutation('post', '/v2/phone_numbers/{number_id}/assign', { writes });
export const disconnectNumber = mutation('post', '/v2/phone_numbers/{number_id}/disconnect', { writes });
export const deleteNumber = mutation('delete', '/v2/phone_numbers/{number_id}', {
  writes: ['phone_numbers', 'phone_lines', 'number_inventory'],
});
export const addExternalNumber = mutation('post', '/v2/customers/{customer_id}/external_numbers', {
  writes: ['phone_numbers'],
});
export const proveByCarrier = mutation('post', '/v2/phone_numbers/{number_id}/proof/carrier', { writes });
export const callWithCode = mutation('post', '/v2/phone_numbers/{external_id}/proof/call', { writes: [] });
export const proveByCode = mutation('post', '/v2/phone_numbers/{external_id}/proof/code', { writes });

export const listCallerName = mutation('post', '/v2/phone_numbers/{number_id}/cnam_listing', { writes });

export const getEmergencyUpdates = query('/v2/customers/{customer_id}/emergency_updates', { reads });
export const checkEmergencyAddress = mutation(
  'post',
  '/v2/phone_numbers/{number_id}/emergency_address/check',
  {
    writes: [],
  },
);
export const changeEmergencyAddress = mutation('post', '/v2/phone_numbers/{number_id}/emergency_address', {
  writes: [...writes, 'addresses'],
});

export const listNumbersForSale = query('/v2/number_inventory', { reads: ['number_inventory'] });
export const listRateCenters = query('/v2/lookup/rate_centers/{type}', { reads: ['rate_centers'] });
export const buyNumber = mutation('post', '/v2/phone_numbers', {
  writes: ['phone_numbers', 'number_inventory'],
});

export const getNumberDisconnectionImpact = query('/v2/phone_numbers/impact/disconnect', { reads });
export const getNumberDeletionImpact = query('/v2/phone_numbers/impact/delete', { reads });
export const getNumberSuspensionImpact = query('/v2/phone_numbers/impact/suspend', { reads });
