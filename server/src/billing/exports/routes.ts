import { Type } from 'typebox';
import { bytes } from '../../core/http/bytes';
import { Download } from '../../core/http/Download';
import { invalid } from '../../core/http/Problem';
import { route } from '../../core/http/route';
import { object, oneOf, partial, text } from '../../core/schema';
import { documentTasks } from '../documents/tasks';
import { Period, readEntries } from './entries';

const account = Type.String({
  pattern: '^[A-Za-z0-9][A-Za-z0-9.-]{0,9}$',
  description: "An account's code in Xero",
});

export const exportRoutes = [
  route({
    method: 'GET',
    path: '/v2/accounting_export',
    summary: "Download a period's invoices and credit notes for Xero, for QuickBooks Online, or as plain CSV",
    access: 'staff',
    permission: 'billing.view',
    query: object({
      ...Period.properties,
      product: oneOf(['xero', 'quickbooks', 'csv']),
      ...partial({ sales_account: account, tax_account: account, tax_type: text(50) }).properties,
    }),
    response: bytes('A CSV file, or a ZIP file of several'),
    async handle({ query, transact, offload }) {
      const {
        product,
        from,
        to,
        sales_account = '400',
        tax_account = '220',
        tax_type = 'Tax Exempt',
      } = query;
      const entries = await readEntries(transact, query, 'lines');
      if (entries.length === 0) throw invalid({ from: 'No invoice or credit note is dated in this period.' });
      const accounts = { sales_account, tax_account, tax_type };
      const { name, type, content } = await offload().run(documentTasks.export, {
        product,
        entries,
        accounts,
      });
      return new Download(`${from}-${to}-${name}`, type, content);
    },
  }),
];
