import { randomUUID } from 'node:crypto';
import { allStaff, signedIn, writingStaff, type Attempts } from '../Attempt';

export const ratingAttempts: Attempts = {
  'GET /v2/rate_decks': { allowed: allStaff },
  'POST /v2/rate_decks': { allowed: writingStaff, body: () => ({ name: randomUUID(), currency: 'USD' }) },
  'GET /v2/rate_decks/{rate_deck_id}': { allowed: allStaff },
  'PUT /v2/rate_decks/{rate_deck_id}': { allowed: writingStaff, body: () => ({ name: randomUUID() }) },
  'DELETE /v2/rate_decks/{rate_deck_id}': { allowed: writingStaff },
  'GET /v2/rate_decks/{rate_deck_id}/rates': { allowed: allStaff },
  'GET /v2/rate_decks/{rate_deck_id}/quote': { allowed: allStaff, query: 'to=447700900123&seconds=61' },
  'POST /v2/imports/rates': {
    allowed: writingStaff,
    query: 'rate_deck_id={rate_deck_id}',
    body: () => Buffer.from('prefix,rate\n33,0.03'),
  },
  'GET /v2/rating_settings': { allowed: allStaff, ignoresHoldings: true },
  'PUT /v2/rating_settings': {
    allowed: writingStaff,
    body: ({ rate_deck_id }) => ({ default_deck_id: rate_deck_id }),
  },
  'GET /v2/unrated_calls': { allowed: allStaff },
  'GET /v2/margins': { allowed: allStaff },
  'GET /v2/call_logs/{call_id}/charges': { allowed: signedIn },
};
