import { ratingLimits } from '@patchbay/shared-api/rules';
import { Type } from 'typebox';
import { route } from '../../../core/http/route';
import { childListRoute } from '../../../core/list/childListRoute';
import { itemOf } from '../../../core/list/resource';
import { itemRoute, listRoute } from '../../../core/list/routes';
import { object, timestamp } from '../../../core/schema';
import { NewRateDeck, Quote, RateDeckChanges } from '../schemas';
import { createDeck, deleteDeck, quote, renameDeck } from './decks';
import { rateDecks, rates } from './resource';

const path = '/v2/rate_decks/{rate_deck_id}';

export const deckRoutes = [
  listRoute(rateDecks, {
    path: '/v2/rate_decks',
    summary: 'List rate decks',
    access: 'staff',
    permission: 'billing.view',
  }),
  itemRoute(rateDecks, { path, summary: 'Read a rate deck', access: 'staff', permission: 'billing.view' }),
  route({
    method: 'POST',
    path: '/v2/rate_decks',
    summary: 'Add an empty rate deck',
    access: 'staff',
    permission: 'billing.edit',
    body: NewRateDeck,
    status: 201,
    response: itemOf(rateDecks),
    handle: ({ body, transact }) => transact((tx) => createDeck(tx, body)),
  }),
  route({
    method: 'PUT',
    path,
    summary: 'Rename a rate deck',
    access: 'staff',
    permission: 'billing.edit',
    body: RateDeckChanges,
    response: itemOf(rateDecks),
    handle: ({ params, body, transact }) => transact((tx) => renameDeck(tx, params.rate_deck_id, body.name)),
  }),
  route({
    method: 'DELETE',
    path,
    summary: 'Delete a rate deck that nothing uses, with its rates',
    access: 'staff',
    permission: 'billing.edit',
    handle: ({ params, transact }) => transact((tx) => deleteDeck(tx, params.rate_deck_id)),
  }),
  childListRoute(rates, {
    path: `${path}/rates`,
    summary: "List a deck's rates",
    access: 'staff',
    permission: 'billing.view',
    parent: rateDecks,
  }),
  route({
    method: 'GET',
    path: '/v2/rate_decks/{rate_deck_id}/quote',
    summary: 'Price a call by a deck',
    access: 'staff',
    permission: 'billing.view',
    query: object({
      to: Type.String({ maxLength: 40 }),
      seconds: Type.Integer({ minimum: 0, maximum: ratingLimits.quotedSeconds }),
      at: Type.Optional({ ...timestamp(), description: 'When the call starts. Now, unless given' }),
    }),
    response: Quote,
    handle: ({ params, query, transact }) => transact((tx) => quote(tx, params.rate_deck_id, query)),
  }),
];
