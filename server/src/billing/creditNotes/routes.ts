import { databaseNow } from '../../catalogue/dates';
import { route } from '../../core/http/route';
import { itemOf } from '../../core/list/resource';
import { listRoute } from '../../core/list/routes';
import { creditInvoice, NewCreditNote } from './creditNotes';
import { creditNotes } from './resource';

export const creditNoteRoutes = [
  listRoute(creditNotes, {
    path: '/v2/credit_notes',
    summary: 'List credit notes',
    access: 'member',
    permission: 'billing.view',
  }),
  route({
    method: 'POST',
    path: '/v2/invoices/{invoice_id}/credit_notes',
    summary: "Credit part or all of an invoice. What exceeds the amount due becomes the customer's credit",
    access: 'staff',
    permission: 'billing.edit',
    body: NewCreditNote,
    status: 201,
    response: itemOf(creditNotes),
    handle: ({ params, body, transact }) =>
      transact(async (tx) => creditInvoice(tx, params.invoice_id, body, await databaseNow(tx))),
  }),
];
