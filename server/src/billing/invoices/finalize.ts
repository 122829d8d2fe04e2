import { sql } from 'kysely';
import { dayMs } from '../../catalogue/dates';
import type { Tx } from '../../core/database/Database';
import { conflict } from '../../core/http/Problem';
import { get } from '../../core/list/read';
import { mailIssued } from '../documents/mail';
import { settleAccounts } from '../payments/settleAccounts';
import { readSettings } from '../settings/settings';
import { repriceDrafts } from './drafts';
import { lockInvoice } from './lockInvoice';
import { documentNumber, takeSequence } from './numbering';
import { invoices } from './resource';
import type { Invoice } from './schemas';

/** It takes today's taxes and address, and no further charges. */
export async function finalizeInvoice(
  tx: Tx,
  id: string,
  now: Date,
  reviewedTotal?: number,
): Promise<Invoice> {
  if ((await lockInvoice(tx, id)).status !== 'draft')
    throw conflict('This invoice has been finalized already.');
  await issue(tx, await repriceDrafts(tx, [id], now), now);
  const invoice = await get(tx, invoices, id);
  if (reviewedTotal !== undefined && invoice.total !== reviewedTotal)
    throw conflict(
      'The total is no longer the one that you reviewed. Refresh the draft, and look at it again.',
    );
  return invoice;
}

/** Numbers and freezes drafts that have just been priced, in the order given. The caller holds their customers. */
export async function issue(tx: Tx, ids: string[], now: Date): Promise<void> {
  if (ids.length === 0) return;
  const { number_prefix, due_days } = await readSettings(tx);
  const first = await takeSequence(tx, 'invoice', ids.length);
  const numbers = ids.map((_, index) => documentNumber(number_prefix, first + index));
  const { rows } = await sql<{ customer_id: string }>`
    update invoices
       set status = 'open', warnings = '{}', number = given.number, sequence = ${first}::int + place - 1,
           issued_at = ${now}, due_at = ${new Date(now.getTime() + due_days * dayMs)}
      from unnest(${ids}::uuid[], ${numbers}::text[]) with ordinality as given (id, number, place)
     where invoices.id = given.id
    returning customer_id`.execute(tx);
  await settleAccounts(
    tx,
    rows.map(({ customer_id }) => customer_id),
  );
  await mailIssued(tx, 'invoice', ids);
}
