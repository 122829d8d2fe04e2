import { route } from '../../core/http/route';
import { itemOf } from '../../core/list/resource';
import { listRoute } from '../../core/list/routes';
import { totals } from '../../core/list/schemas';
import { quoteTax } from './quote';
import { taxRates } from './resource';
import { NewTaxRate, TaxQuestion, TaxQuote, TaxRateChanges, TaxTable } from './schemas';
import { addTaxRate, changeTaxRate, deleteTaxRate, replaceTaxRates } from './taxRates';

export const taxRoutes = [
  listRoute(taxRates, {
    path: '/v2/tax_rates',
    summary: 'List tax rates',
    access: 'staff',
    permission: 'billing.view',
  }),
  route({
    method: 'PUT',
    path: '/v2/tax_rates',
    summary: 'Replace the whole table of tax rates. If any row is refused, the old table stays',
    access: 'staff',
    permission: 'billing.edit',
    body: TaxTable,
    bodyLimit: 4 * 1024 * 1024,
    response: totals('total'),
    handle: async ({ body: { rates }, transact }) => {
      await transact((tx) => replaceTaxRates(tx, rates));
      return { total: rates.length };
    },
  }),
  route({
    method: 'POST',
    path: '/v2/tax_rates',
    summary: 'Add a tax rate',
    access: 'staff',
    permission: 'billing.edit',
    body: NewTaxRate,
    status: 201,
    response: itemOf(taxRates),
    handle: ({ body, transact }) => transact((tx) => addTaxRate(tx, body)),
  }),
  route({
    method: 'PUT',
    path: '/v2/tax_rates/{tax_rate_id}',
    summary: 'Change or end a tax rate. Finalized invoices keep their taxes',
    access: 'staff',
    permission: 'billing.edit',
    body: TaxRateChanges,
    response: itemOf(taxRates),
    handle: ({ params, body, transact }) => transact((tx) => changeTaxRate(tx, params.tax_rate_id, body)),
  }),
  route({
    method: 'DELETE',
    path: '/v2/tax_rates/{tax_rate_id}',
    summary: 'Delete a tax rate',
    access: 'staff',
    permission: 'billing.edit',
    handle: ({ params, transact }) => transact((tx) => deleteTaxRate(tx, params.tax_rate_id)),
  }),
  route({
    method: 'GET',
    path: '/v2/ext/csi/lookup',
    summary: 'Work out the tax on an amount from your table of rates, for a quote',
    access: 'staff',
    permission: 'billing.view',
    query: TaxQuestion,
    response: TaxQuote,
    handle: ({ query, transact }) => transact((tx) => quoteTax(tx, query, new Date())),
  }),
];
