import { route } from '../../core/http/route';
import { listRoute } from '../../core/list/routes';
import { totals } from '../../core/list/schemas';
import { taxRates } from './resource';
import { TaxQuestion, TaxQuote, TaxTable } from './schemas';
import { quoteTax, replaceTaxRates } from './taxRates';

export const taxRoutes = [
  listRoute(taxRates, { path: '/v2/tax_rates', summary: 'List tax rates', access: 'staff' }),
  route({
    method: 'PUT',
    path: '/v2/tax_rates',
    summary: 'Replace the whole table of tax rates. If any row is refused, the old table stays',
    access: 'staff',
    body: TaxTable,
    bodyLimit: 4 * 1024 * 1024,
    response: totals('total'),
    handle: async ({ body: { rates }, transact }) => {
      await transact((tx) => replaceTaxRates(tx, rates));
      return { total: rates.length };
    },
  }),
  route({
    method: 'GET',
    path: '/v2/ext/csi/lookup',
    summary: 'Work out the tax on an amount from your table of rates, for a quote',
    access: 'staff',
    query: TaxQuestion,
    response: TaxQuote,
    handle: ({ query, transact }) => transact((tx) => quoteTax(tx, query)),
  }),
];
