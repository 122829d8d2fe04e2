import { limits, usageMeters } from '@patchbay/shared-api/rules';
import { Type, type Static, type TString } from 'typebox';
import { Currency } from '../../catalogue/fields';
import { entity, id, nullable, object, oneOf, partial, timestamp } from '../../core/schema';
import { inCents } from '../money';

const decimal = (description: string): TString =>
  Type.String({ description: `${description}. An exact decimal, in units of the currency` });

const name = Type.String({ maxLength: limits.name, description: 'Unique, whatever its case' });

export const RateDeck = object({
  ...entity,
  name,
  currency: Currency,
  rates: Type.Integer({ description: 'Past and future ones included' }),
  plans: Type.Integer({ description: 'How many plans it prices' }),
  imported_at: nullable(timestamp()),
});
export const NewRateDeck = object({ name, currency: Type.Optional(Currency) });
export type NewRateDeck = Static<typeof NewRateDeck>;
export const RateDeckChanges = partial({ name });

export const Rate = object({
  id: id(),
  created_at: timestamp(),
  rate_deck_id: id(),
  prefix: Type.String(),
  description: nullable(Type.String()),
  rate: decimal('For a minute'),
  first_increment: Type.Integer({ description: 'In seconds' }),
  next_increment: Type.Integer({ description: 'In seconds' }),
  connect_fee: decimal('For each answered call'),
  effective_from: timestamp(),
  status: oneOf(['current', 'future', 'replaced']),
});

export const Quote = object({
  number: Type.String({ description: 'As it was understood' }),
  prefix: nullable(Type.String({ description: 'Null, like the rest, if the deck has no rate for it' })),
  description: nullable(Type.String()),
  rate: nullable(Rate.properties.rate),
  connect_fee: nullable(Rate.properties.connect_fee),
  billed_seconds: nullable(Type.Integer()),
  amount: nullable(decimal('Before any allowance')),
});
export type Quote = Static<typeof Quote>;

export const RatingSettings = object({
  default_deck_id: nullable({ ...id(), description: 'Prices the calls that no plan has a deck for' }),
  cost_deck_id: nullable({ ...id(), description: 'What the carrier charges' }),
});
export type RatingSettings = Static<typeof RatingSettings>;

const use = {
  id: id(),
  meter: oneOf(usageMeters),
  number: nullable(Type.String()),
  started_at: timestamp(),
  quantity: Type.Integer({ description: 'In seconds' }),
  currency: Currency,
  rate_deck_id: nullable(id()),
  deck_name: nullable(Type.String()),
};

export const UnratedCall = object({ ...use, customer_id: id(), customer_name: Type.String() });

export const CallCharge = object({
  ...use,
  amount: nullable(decimal('Null while it has no rate')),
  billed_seconds: nullable(Type.Integer()),
  included_seconds: Type.Integer({ description: 'Those of them that an allowance covers' }),
  prefix: nullable(Type.String()),
  rate: nullable(Rate.properties.rate),
  connect_fee: nullable(Rate.properties.connect_fee),
  first_increment: nullable(Type.Integer()),
  next_increment: nullable(Type.Integer()),
  addon_name: nullable(Type.String()),
  cost: Type.Optional(nullable(decimal('What the carrier charges, if that is known. For staff only'))),
});
export type CallCharge = Static<typeof CallCharge>;

export const Margin = object({
  id: Type.String({ description: 'The customer and the currency' }),
  customer_id: id(),
  customer_name: Type.String(),
  currency: Currency,
  invoiced: inCents('Before tax, on invoices that were issued in the month and are not void'),
  credited: inCents('Before tax, on credit notes of the month'),
  cost: inCents("Of the month's calls, by the cost deck"),
  margin: inCents(),
  calls_without_cost: Type.Integer({ description: 'While there are any, the true margin is lower' }),
});
