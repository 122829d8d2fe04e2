import { query, type DataOf } from './operations';

export type TaxQuote = DataOf<typeof lookUpTax>;

export const lookUpTax = query('/v2/ext/csi/lookup', { reads: ['tax_rates'] });
