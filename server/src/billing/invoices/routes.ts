import { databaseNow } from '../../catalogue/dates';
import { route } from '../../core/http/route';
import { count, get } from '../../core/list/read';
import { itemOf } from '../../core/list/resource';
import { itemRoute, listRoute } from '../../core/list/routes';
import { totals } from '../../core/list/schemas';
import { object } from '../../core/schema';
import { CustomerScope } from '../../customers/schemas';
import { catchUpRating } from '../rating/catchUp';
import { deleteDraft, voidInvoice, writeOff } from './correct';
import { finalizeInvoice } from './finalize';
import { invoiceNow, refreshDraft } from './invoiceNow';
import { invoices } from './resource';
import { Finalizing, UpcomingInvoice } from './schemas';
import { upcomingInvoice } from './upcoming';

const action = { method: 'POST', access: 'staff', body: object({}), response: itemOf(invoices) } as const;

export const invoiceRoutes = [
  listRoute(invoices, {
    path: '/v2/invoices',
    summary: 'List invoices, with the drafts that have warnings first. Customers see no drafts',
    access: 'member',
    permission: 'billing.view',
  }),
  route({
    method: 'GET',
    path: '/v2/invoices/stats',
    summary: 'Count the invoices that need something done',
    access: 'staff',
    permission: 'billing.view',
    query: CustomerScope,
    response: totals('draft', 'review', 'open', 'overdue'),
    handle: ({ query, reader }) =>
      count(
        reader,
        invoices,
        {
          draft: { status: 'draft' },
          review: { warning_count: 'gt:0' },
          open: { status: 'open' },
          overdue: { is_overdue: 'true' },
        },
        query,
      ),
  }),
  itemRoute(invoices, {
    path: '/v2/invoices/{invoice_id}',
    summary: 'Read an invoice',
    access: 'member',
    permission: 'billing.view',
  }),
  route({
    method: 'DELETE',
    path: '/v2/invoices/{invoice_id}',
    summary: 'Delete a draft. What it holds waits for the next run',
    access: 'staff',
    permission: 'billing.edit',
    handle: ({ params, transact }) => transact((tx) => deleteDraft(tx, params.invoice_id)),
  }),
  route({
    ...action,
    path: '/v2/invoices/{invoice_id}/refresh',
    summary: "Add what has fallen due to a draft, and take today's taxes and address",
    permission: 'billing.edit',
    async handle({ params: { invoice_id }, reader, aside, transact }) {
      await catchUpRating(aside, (await get(reader, invoices, invoice_id)).customer_id);
      return transact(async (tx) => refreshDraft(tx, invoice_id, await databaseNow(tx)));
    },
  }),
  route({
    ...action,
    path: '/v2/invoices/{invoice_id}/finalize',
    summary: 'Give a draft its number, and freeze it',
    permission: 'billing.edit',
    body: Finalizing,
    handle: ({ params, body, transact }) =>
      transact(async (tx) => finalizeInvoice(tx, params.invoice_id, await databaseNow(tx), body.total)),
  }),
  route({
    ...action,
    path: '/v2/invoices/{invoice_id}/void',
    summary: 'Void an invoice. Its charges go on the next draft',
    permission: 'billing.edit',
    handle: ({ params, transact }) =>
      transact(async (tx) => voidInvoice(tx, params.invoice_id, await databaseNow(tx))),
  }),
  route({
    ...action,
    path: '/v2/invoices/{invoice_id}/write_off',
    summary: 'Mark an invoice uncollectible',
    permission: 'billing.edit',
    handle: ({ params, transact }) =>
      transact(async (tx) => writeOff(tx, params.invoice_id, await databaseNow(tx))),
  }),
  route({
    ...action,
    path: '/v2/customers/{customer_id}/invoices',
    summary: "Draft all that a customer owes, with this month's calls so far",
    permission: 'billing.edit',
    status: 201,
    async handle({ params: { customer_id }, aside, transact }) {
      await catchUpRating(aside, customer_id);
      return transact(async (tx) => invoiceNow(tx, customer_id, await databaseNow(tx)));
    },
  }),
  route({
    method: 'GET',
    path: '/v2/customers/{customer_id}/upcoming_invoice',
    summary: "Preview a customer's next invoice, with every call reported so far",
    access: 'staff',
    permission: 'billing.view',
    response: UpcomingInvoice,
    async handle({ params: { customer_id }, transact }) {
      await catchUpRating(transact, customer_id);
      return transact(async (tx) => upcomingInvoice(tx, customer_id, await databaseNow(tx)));
    },
  }),
];
