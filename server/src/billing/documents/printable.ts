import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { get } from '../../core/list/read';
import { creditNotes, type CreditNote } from '../creditNotes/resource';
import { invoices } from '../invoices/resource';
import type { Invoice } from '../invoices/schemas';
import { billedCalls, type BilledCall } from './calls';

export const mostCallsPrinted = 2000;

export interface DocumentKey {
  kind: 'invoice' | 'credit_note';
  id: string;
}

/** An invoice, or with `note` one of its credit notes. */
export interface Issued {
  invoice: Invoice;
  note?: CreditNote;
}

export interface Printable extends Issued {
  color: string | null;
  logo?: Uint8Array;
  calls: BilledCall[];
  callCount: number;
}

export async function readDocument(tx: Tx, { kind, id }: DocumentKey): Promise<Issued> {
  const note = kind === 'credit_note' ? await get(tx, creditNotes, id) : undefined;
  return { note, invoice: await get(tx, invoices, note?.invoice_id ?? id) };
}

export async function readPrintable(tx: Tx, key: DocumentKey): Promise<Printable> {
  const document = await readDocument(tx, key);
  const { color, logo, callCount } = await tx
    .selectFrom('partners')
    .select([
      'color',
      sql<Uint8Array | null>`(select content from public_logo(logo_id))`.as('logo'),
      sql<number>`(select count(*)::int from invoice_usage where invoice_id = ${key.id})`.as('callCount'),
    ])
    .executeTakeFirstOrThrow();
  const calls = callCount > 0 ? (await billedCalls(key.id, mostCallsPrinted).execute(tx)).rows : [];
  return { ...document, color, logo: logo ?? undefined, calls, callCount };
}

export function fileNameOf({ invoice, note }: Issued): string {
  return ((note ?? invoice).number ?? `draft-${invoice.bill_to.account_number}`).replace(/[^\w.-]/g, '_');
}
