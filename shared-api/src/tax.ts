import { fileDownload, mutation, query, type DataOf, type Schemas } from './operations';

export type TaxQuote = DataOf<typeof lookUpTax>;
export type TaxRate = Schemas['TaxRate'];

const reads = ['tax_rates'] as const;
const writes = reads;

export const lookUpTax = query('/v2/ext/csi/lookup', { reads });

export const listTaxRates = query('/v2/tax_rates', { reads });
export const createTaxRate = mutation('post', '/v2/tax_rates', { writes });
export const updateTaxRate = mutation('put', '/v2/tax_rates/{tax_rate_id}', { writes });
export const deleteTaxRate = mutation('delete', '/v2/tax_rates/{tax_rate_id}', { writes });

export const listTaxExemptions = query('/v2/tax_exemptions', { reads });
export const createTaxExemption = mutation('post', '/v2/customers/{customer_id}/tax_exemptions', { writes });
export const deleteTaxExemption = mutation('delete', '/v2/tax_exemptions/{exemption_id}', { writes });

export const getTaxReport = query('/v2/tax_report', { reads: ['invoices'] });
export const downloadTaxReport = fileDownload('/v2/tax_report/file');
