import { bytes } from '../../core/http/bytes';
import { Download } from '../../core/http/Download';
import { route } from '../../core/http/route';
import { itemOf } from '../../core/list/resource';
import { listRoute } from '../../core/list/routes';
import { csvType, decimal, toCsv } from '../exports/csv';
import { Period, readEntries } from '../exports/entries';
import { addExemption, NewExemption, removeExemption, taxExemptions } from './exemptions';
import { reportTaxes, TaxReport } from './report';

export const invoiceTaxRoutes = [
  listRoute(taxExemptions, {
    path: '/v2/tax_exemptions',
    summary: 'List tax exemptions',
    access: 'staff',
    permission: 'billing.view',
  }),
  route({
    method: 'POST',
    path: '/v2/customers/{customer_id}/tax_exemptions',
    summary: "Exempt a customer from one authority's taxes, or from all",
    access: 'staff',
    permission: 'billing.edit',
    body: NewExemption,
    status: 201,
    response: itemOf(taxExemptions),
    handle: ({ params, body, transact }) => transact((tx) => addExemption(tx, params.customer_id, body)),
  }),
  route({
    method: 'DELETE',
    path: '/v2/tax_exemptions/{exemption_id}',
    summary: 'Remove a tax exemption',
    access: 'staff',
    permission: 'billing.edit',
    handle: ({ params, transact }) => transact((tx) => removeExemption(tx, params.exemption_id)),
  }),
  route({
    method: 'GET',
    path: '/v2/tax_report',
    summary: "Add up a period's taxes by authority, less credit notes",
    access: 'staff',
    permission: 'billing.view',
    query: Period,
    response: TaxReport,
    handle: async ({ query, transact }) => reportTaxes(await readEntries(transact, query, 'taxes')),
  }),
  route({
    method: 'GET',
    path: '/v2/tax_report/file',
    summary: 'Download the report of taxes',
    access: 'staff',
    permission: 'billing.view',
    query: Period,
    response: bytes('A CSV file'),
    async handle({ query, transact }) {
      const { data, unknown_tax_invoices } = reportTaxes(await readEntries(transact, query, 'taxes'));
      const file = toCsv([
        ['authority', 'tax', 'currency', 'base', 'charged', 'credited', 'net'],
        ...data.map(({ authority, name, currency, base, charged, credited, amount }) => [
          ...[authority, name, currency],
          ...[base, charged, credited, amount].map(decimal),
        ]),
        ...(unknown_tax_invoices > 0
          ? [[`Invoices with unknown tax: ${unknown_tax_invoices}`, '', '', '', '', '', '']]
          : []),
      ]);
      return new Download(`taxes-${query.from}-${query.to}.csv`, csvType, Buffer.from(file));
    },
  }),
];
