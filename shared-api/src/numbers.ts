import { mutation, query, type DataOf, type Schemas } from './operations';

export type PhoneNumber = Schemas['PhoneNumber'];
export type NumberOffer = DataOf<typeof listNumbersForSale>['data'][number];

const reads = ['phone_numbers', 'customers', 'phone_lines'] as const;

export const listNumbers = query('/v2/phone_numbers', { reads });
export const getNumber = query('/v2/phone_numbers/{number_id}', { reads });
export const getNumberStats = query('/v2/phone_numbers/stats', { reads: ['phone_numbers'] });
export const listNumbersForSale = query('/v2/number_inventory', { reads: ['number_inventory'] });
export const buyNumber = mutation('post', '/v2/phone_numbers', {
  writes: ['phone_numbers', 'number_inventory'],
});
