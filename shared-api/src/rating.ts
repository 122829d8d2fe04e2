import { mutation, query, type DataOf, type Schemas } from './operations';

export type RateDeck = Schemas['RateDeck'];

const reads = ['rate_decks'] as const;
const writes = reads;
/** What a call costs follows from all of these. */
const priced = ['rate_decks', 'plans', 'subscriptions', 'billing_settings', 'calls'] as const;

export const listRateDecks = query('/v2/rate_decks', { reads: ['rate_decks', 'plans'] });
export const getRateDeck = query('/v2/rate_decks/{rate_deck_id}', { reads });
export const createRateDeck = mutation('post', '/v2/rate_decks', { writes });
export const renameRateDeck = mutation('put', '/v2/rate_decks/{rate_deck_id}', { writes });
export const deleteRateDeck = mutation('delete', '/v2/rate_decks/{rate_deck_id}', { writes });
export const listRates = query('/v2/rate_decks/{rate_deck_id}/rates', { reads });
export const getQuote = query('/v2/rate_decks/{rate_deck_id}/quote', { reads });
export const importRates = mutation('post', '/v2/imports/rates', {
  writes: ['rate_decks', 'invoices'],
  timeLimitMs: 1_800_000,
});

export const getRatingSettings = query('/v2/rating_settings', { reads });
export const updateRatingSettings = mutation('put', '/v2/rating_settings', {
  writes: ['rate_decks', 'invoices'],
});

export const listUnratedCalls = query('/v2/unrated_calls', { reads: priced });
export const listCallCharges = query('/v2/call_logs/{call_id}/charges', { reads: priced });
export type CallCharge = DataOf<typeof listCallCharges>['data'][number];
export const listMargins = query('/v2/margins', { reads: [...priced, 'invoices'] });
