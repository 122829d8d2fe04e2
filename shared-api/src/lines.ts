import { mutation, query, type InputOf, type Schemas } from './operations';

export type PhoneLine = Schemas['PhoneLine'];
export type NewLine = InputOf<typeof createLine>['body'];

const reads = ['phone_lines', 'customers', 'phone_numbers', 'devices'] as const;

export const listLines = query('/v2/phone_lines', { reads });
export const getLineStats = query('/v2/phone_lines/stats', { reads });
export const createLine = mutation('post', '/v2/customers/{customer_id}/phone_lines', {
  writes: ['phone_lines', 'phone_numbers', 'devices'],
});
