import { Type } from 'typebox';
import type { Transact } from '../../core/database/Database';
import { bytes } from '../../core/http/bytes';
import { Download } from '../../core/http/Download';
import { route } from '../../core/http/route';
import { get } from '../../core/list/read';
import { id, object, timestamp } from '../../core/schema';
import type { Offload } from '../../core/workers/FileWorkers';
import { csvType } from '../exports/csv';
import { invoices } from '../invoices/resource';
import { callsAsCsv } from './calls';
import { mailByHand } from './mail';
import { fileNameOf, mostCallsPrinted, readPrintable, type DocumentKey } from './printable';
import { documentTasks } from './tasks';

async function pdfOf(transact: Transact, offload: Offload, key: DocumentKey): Promise<Download> {
  const document = await transact((tx) => readPrintable(tx, key));
  return new Download(
    `${fileNameOf(document)}.pdf`,
    'application/pdf',
    await offload.run(documentTasks.pdf, document),
  );
}

const pdf = { method: 'GET', access: 'member', response: bytes('A PDF file') } as const;
const sending = { method: 'POST', access: 'staff', body: object({}) } as const;

export const documentRoutes = [
  route({
    ...pdf,
    path: '/v2/invoices/{invoice_id}/pdf',
    summary: `Download an invoice, with its first ${mostCallsPrinted} calls`,
    permission: 'billing.view',
    handle: ({ params, transact, offload }) =>
      pdfOf(transact, offload(), { kind: 'invoice', id: params.invoice_id }),
  }),
  route({
    ...pdf,
    path: '/v2/credit_notes/{credit_note_id}/pdf',
    summary: 'Download a credit note',
    permission: 'billing.view',
    handle: ({ params, transact, offload }) =>
      pdfOf(transact, offload(), { kind: 'credit_note', id: params.credit_note_id }),
  }),
  route({
    method: 'GET',
    path: '/v2/invoices/{invoice_id}/calls',
    summary: "Download all of an invoice's call detail",
    access: 'member',
    permission: 'billing.view',
    response: bytes('A CSV file'),
    async handle({ params, reader, transact }) {
      const invoice = await get(reader, invoices, params.invoice_id);
      return new Download(`${fileNameOf({ invoice })}-calls.csv`, csvType, callsAsCsv(transact, invoice));
    },
  }),
  route({
    ...sending,
    path: '/v2/invoices/{invoice_id}/send',
    summary: 'Mail an invoice to its customer',
    permission: 'billing.edit',
    handle: ({ params, transact }) =>
      transact((tx) => mailByHand(tx, { kind: 'invoice', id: params.invoice_id })),
  }),
  route({
    ...sending,
    path: '/v2/credit_notes/{credit_note_id}/send',
    summary: 'Mail a credit note to its customer',
    permission: 'billing.edit',
    handle: ({ params, transact }) =>
      transact((tx) => mailByHand(tx, { kind: 'credit_note', id: params.credit_note_id })),
  }),
  route({
    method: 'GET',
    path: '/v2/invoices/{invoice_id}/mailings',
    summary: 'Read when an invoice and its credit notes were last mailed',
    access: 'staff',
    permission: 'billing.view',
    response: object({ data: Type.Array(object({ document_id: id(), sent_at: timestamp() })) }),
    handle: ({ params: { invoice_id }, transact }) =>
      transact(async (tx) => {
        await get(tx, invoices, invoice_id);
        const rows = await tx
          .selectFrom('document_mailings')
          .selectAll()
          .where('invoice_id', '=', invoice_id)
          .execute();
        return {
          data: rows.map(({ document_id, sent_at }) => ({ document_id, sent_at: sent_at.toISOString() })),
        };
      }),
  }),
];
