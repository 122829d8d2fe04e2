import { mutation, query, type DataOf } from './operations';

const reads = ['customers', 'devices', 'phone_numbers', 'phone_lines'] as const;

export const search = query('/v2/search', { reads });
export const listRecent = query('/v2/recent', { reads: ['recent', ...reads] });
export const recordOpened = mutation('post', '/v2/recent', { writes: ['recent'] });

export type RecentItem = DataOf<typeof listRecent>['data'][number];
