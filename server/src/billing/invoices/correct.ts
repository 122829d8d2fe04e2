// What can be done to an invoice that is wrong, or that will not be paid.
import type { Tx } from '../../core/database/Database';
import { conflict } from '../../core/http/Problem';
import { get } from '../../core/list/read';
import { settleAccounts } from '../payments/settleAccounts';
import { release } from './contents';
import { discardDraft } from './drafts';
import { lockInvoice } from './lockInvoice';
import { invoices } from './resource';
import type { Invoice } from './schemas';

export async function deleteDraft(tx: Tx, id: string): Promise<void> {
  if ((await lockInvoice(tx, id)).status !== 'draft')
    throw conflict('A finalized invoice cannot be deleted. Void it, or issue a credit note.');
  await discardDraft(tx, id);
}

/** It keeps its number. Its charges go on the next draft, and what was paid on it becomes the customer's credit. */
export async function voidInvoice(tx: Tx, id: string, now: Date): Promise<Invoice> {
  const { status, customer_id, amount_credited } = await lockInvoice(tx, id);
  if (status === 'draft') throw conflict('A draft has no number to keep. Delete it instead.');
  if (status === 'void') throw conflict('This invoice is void.');
  if (amount_credited > 0)
    throw conflict('An invoice that has a credit note cannot be voided. Credit the rest instead.');
  await release(tx, id);
  await tx
    .updateTable('invoices')
    .set({ status: 'void', voided_at: now, amount_due: 0 })
    .where('id', '=', id)
    .execute();
  await settleAccounts(tx, [customer_id]);
  return get(tx, invoices, id);
}

/** It is chased no more, and can still be paid. */
export async function writeOff(tx: Tx, id: string, now: Date): Promise<Invoice> {
  const { status, customer_id } = await lockInvoice(tx, id);
  if (status !== 'open') throw conflict('Only an open invoice can be marked uncollectible.');
  await tx
    .updateTable('invoices')
    .set({ status: 'uncollectible', written_off_at: now })
    .where('id', '=', id)
    .execute();
  await settleAccounts(tx, [customer_id]);
  return get(tx, invoices, id);
}
