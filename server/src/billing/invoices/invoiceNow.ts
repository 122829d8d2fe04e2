import type { Tx } from '../../core/database/Database';
import { conflict, notFound } from '../../core/http/Problem';
import { get } from '../../core/list/read';
import { recountCustomers } from '../service/recount';
import { fillDrafts } from './drafts';
import { lockInvoice } from './lockInvoice';
import { invoices } from './resource';
import type { Invoice } from './schemas';

/** Drafts all that a customer owes, with the calls of this month so far. */
export async function invoiceNow(tx: Tx, customerId: string, now: Date): Promise<Invoice> {
  await tx
    .selectFrom('customers')
    .select('id')
    .where('id', '=', customerId)
    .executeTakeFirstOrThrow(() => notFound('customer'));
  await recountCustomers(tx, [customerId], now);
  const [id] = (await fillDrafts(tx, [customerId], now, 'all')).ids;
  if (!id) throw conflict('This customer has nothing to invoice.');
  return get(tx, invoices, id);
}

/** Adds what has fallen due since, and takes today's taxes and address. */
export async function refreshDraft(tx: Tx, id: string, now: Date): Promise<Invoice> {
  const { status, customer_id } = await lockInvoice(tx, id);
  if (status !== 'draft') throw conflict('This invoice has been finalized already.');
  await fillDrafts(tx, [customer_id], now);
  return get(tx, invoices, id);
}
