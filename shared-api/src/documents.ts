import { fileDownload, mutation, query } from './operations';

export const downloadInvoice = fileDownload('/v2/invoices/{invoice_id}/pdf');
export const downloadInvoiceCalls = fileDownload('/v2/invoices/{invoice_id}/calls');
export const downloadCreditNote = fileDownload('/v2/credit_notes/{credit_note_id}/pdf');
export const downloadAccountingExport = fileDownload('/v2/accounting_export');

export const listMailings = query('/v2/invoices/{invoice_id}/mailings', { reads: ['invoices'] });
export const sendInvoice = mutation('post', '/v2/invoices/{invoice_id}/send', { writes: ['invoices'] });
export const sendCreditNote = mutation('post', '/v2/credit_notes/{credit_note_id}/send', {
  writes: ['invoices'],
});
