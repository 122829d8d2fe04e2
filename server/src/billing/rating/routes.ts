import { sql } from 'kysely';
import { route } from '../../core/http/route';
import { exportableQuery, listOrExport } from '../../core/list/listOrExport';
import { defineResource, itemOf } from '../../core/list/resource';
import { pageOf } from '../../core/list/schemas';
import { partial } from '../../core/schema';
import { callChargesRoute } from './callCharges';
import { catchUpRating } from './catchUp';
import { deckRoutes } from './decks/routes';
import { marginsRoute } from './margins';
import { RatingSettings, UnratedCall } from './schemas';
import { changeRatingSettings, readRatingSettings } from './settings';

const unratedCalls = defineResource({
  name: 'UnratedCall',
  noun: 'call',
  schema: UnratedCall,
  source: (db) =>
    db
      .selectFrom('usage_records as usage')
      .innerJoin('customers', 'customers.id', 'customer_id')
      .leftJoin('rate_decks', 'rate_decks.id', 'rate_deck_id')
      .select(['usage.id', 'usage.currency', 'meter', 'number', 'started_at', 'quantity', 'rate_deck_id'])
      .select(['customer_id', 'display_name as customer_name', 'rate_decks.name as deck_name'])
      .select(sql<string>`coalesce(number, '') || ' ' || search_key(display_name)`.as('search'))
      .where('amount', 'is', null),
  searchable: true,
  defaultSort: '-started_at',
});

export const ratingRoutes = [
  ...deckRoutes,
  callChargesRoute,
  marginsRoute,
  route({
    method: 'GET',
    path: '/v2/unrated_calls',
    summary: 'List the calls that have no rate, and so are on no invoice',
    access: 'staff',
    permission: 'billing.view',
    query: exportableQuery(unratedCalls),
    response: pageOf(itemOf(unratedCalls)),
    async handle({ query, reader, aside }) {
      await catchUpRating(aside);
      return listOrExport(reader, unratedCalls, query, {});
    },
  }),
  route({
    method: 'GET',
    path: '/v2/rating_settings',
    summary: 'Read which are the default deck and the cost deck',
    access: 'staff',
    permission: 'billing.view',
    response: RatingSettings,
    handle: ({ transact }) => transact(readRatingSettings),
  }),
  route({
    method: 'PUT',
    path: '/v2/rating_settings',
    summary: 'Choose the default deck or the cost deck',
    access: 'staff',
    permission: 'billing.edit',
    body: partial(RatingSettings.properties),
    response: RatingSettings,
    current: readRatingSettings,
    handle: ({ body, transact }) => transact((tx) => changeRatingSettings(tx, body)),
  }),
];
