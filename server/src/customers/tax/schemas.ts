import { limits, maxPrice, maxTaxUnits } from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import { entity, nullable, object, oneOf, partial, text } from '../../core/schema';

const mostRates = 5000;

const required = {
  zipcode: Type.String({ description: 'A ZIP code, or the first digits of a range of them' }),
  descript: text(limits.name),
  reportto: text(limits.name),
};

const optional = {
  type: nullable(oneOf(['personal', 'business'], { description: 'Null for both' })),
  percent: Type.Number({ minimum: 0, maximum: 100, description: 'Of the amount, to four decimals at most' }),
  amount_per_unit: Type.Integer({ minimum: 0, maximum: maxPrice, description: 'In US cents' }),
};

export const TaxRate = object({ ...entity, ...required, ...optional });

export const NewTaxRate = object(
  { ...required, ...partial(optional).properties },
  { description: 'Needs `percent`, `amount_per_unit` or both.' },
);
export type NewTaxRate = Static<typeof NewTaxRate>;

export const TaxTable = object({ rates: Type.Array(NewTaxRate, { maxItems: mostRates }) });

export const TaxQuestion = object({
  zipcode: Type.String({ description: 'Five digits, or ZIP+4' }),
  amount: Type.Integer({ minimum: 0, maximum: maxPrice, description: 'For all units together, in US cents' }),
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
