import { limits, maxPrice, maxTaxUnits, taxCategories } from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import { calendarDate } from '../../core/calendarDate';
import { entity, nullable, object, oneOf, partial, text } from '../../core/schema';

const mostRates = 5000;

const required = {
  descript: text(limits.name),
  reportto: text(limits.name),
};

const optional = {
  zipcode: Type.String({
    description: 'A ZIP code, or the first digits of a range of them. Empty for a whole state or country',
  }),
  country: Type.String({ description: 'US, unless given. Alone, it makes the rate nationwide' }),
  state: nullable(Type.String({ pattern: '^[A-Z]{2}$', description: 'The code of a state or province' })),
  starts_on: nullable(calendarDate()),
  ends_on: nullable({ ...calendarDate(), description: 'The last day on which it applies' }),
  categories: Type.Array(oneOf(taxCategories), {
    maxItems: taxCategories.length,
    description: 'The kinds of charge that `percent` is taken of. Empty for all',
  }),
  taxable_percent: Type.Number({
    minimum: 0,
    maximum: 100,
    description: 'The share of those charges that is taxed',
  }),
  unit: oneOf(['lines', 'call_paths', 'numbers'], {
    description: 'What `amount_per_unit` is charged for, each month',
  }),
  cap: nullable(
    Type.Integer({
      minimum: 0,
      maximum: maxPrice,
      description: 'The most that the fee comes to in a month, in cents',
    }),
  ),
  taxes_fees: Type.Boolean({
    description: '`percent` is also taken of the taxes and fees that do not have this set',
  }),
  rounds_down: Type.Boolean(),
  type: nullable(oneOf(['personal', 'business'], { description: 'Null for both' })),
  percent: Type.Number({ minimum: 0, maximum: 100, description: 'Of the amount, to four decimals at most' }),
  amount_per_unit: Type.Integer({
    minimum: 0,
    maximum: maxPrice,
    description: 'In US cents, or for Canada in Canadian cents',
  }),
};

export const TaxRate = object({ ...entity, ...required, ...optional });
export type TaxRate = Static<typeof TaxRate>;

export const TaxRateChanges = partial({ ...required, ...optional });

export const NewTaxRate = object(
  { ...required, ...partial(optional).properties },
  { description: 'Needs `percent`, `amount_per_unit` or both, and a `zipcode`, `state` or `country`.' },
);
export type NewTaxRate = Static<typeof NewTaxRate>;

export const TaxTable = object({ rates: Type.Array(NewTaxRate, { maxItems: mostRates }) });

export const TaxQuestion = object({
  zipcode: Type.String({ description: 'Five digits, or ZIP+4' }),
  amount: Type.Integer({ minimum: 0, maximum: maxPrice, description: 'For all units together, in US cents' }),
  country: Type.Optional(
    oneOf(['US', 'CA'], { description: 'For CA, give a postal code. Amounts are then Canadian' }),
  ),
  state: Type.Optional(
    Type.String({
      pattern: '^[A-Z]{2}$',
      description: 'Needed once a rate is for a whole state or province',
    }),
  ),
  category: Type.Optional(
    oneOf(taxCategories, { description: 'The kind of charge: `service`, unless given' }),
  ),
  on: Type.Optional(calendarDate()),
  units: Type.Optional(Type.Integer({ minimum: 1, maximum: maxTaxUnits, default: 1 })),
  type: Type.Optional(
    oneOf(['personal', 'business', 'Residential', 'Business'], {
      default: 'personal',
      description: "The customer's type, or its label",
    }),
  ),
});
export type TaxQuestion = Static<typeof TaxQuestion>;

export const TaxQuote = object({
  data: Type.Array(
    object({
      descript: Type.String(),
      reportto: Type.String(),
      taxamount: Type.Integer({ description: 'In US cents' }),
    }),
  ),
  taxTotal: nullable(
    Type.Integer({ description: 'In US cents. Null when no rate applies: unknown, not zero' }),
  ),
  message: nullable(Type.String({ description: 'Says so when no rate applies' })),
});
export type TaxQuote = Static<typeof TaxQuote>;
