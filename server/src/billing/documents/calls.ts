import { Readable } from 'node:stream';
import type { UsageMeter } from '@patchbay/shared-api/rules';
import { sql, type RawBuilder } from 'kysely';
import type { Transact } from '../../core/database/Database';
import { toCsv } from '../exports/csv';
import type { Invoice } from '../invoices/schemas';
import { localTime } from './localTime';

export interface BilledCall {
  id: string;
  started_at: Date;
  meter: UsageMeter;
  number: string | null;
  quantity: number;
  unit: 'second' | 'page';
  /** In units of the currency, to six decimals. */
  amount: string;
  is_correction: boolean;
}

const rowsPerBatch = 5000;

export function billedCalls(invoiceId: string, limit: number, after?: BilledCall): RawBuilder<BilledCall> {
  return sql`
    select usage.id, started_at, meter, number, held.quantity, unit, held.amount::text, is_correction
      from invoice_usage as held join usage_records as usage on usage.id = usage_id
     where invoice_id = ${invoiceId}
       and ${after ? sql`(started_at, usage.id) > (${after.started_at}::timestamptz, ${after.id}::uuid)` : sql`true`}
     order by started_at, usage.id limit ${limit}`;
}

/** Every call of an invoice, a batch at a time. */
export function callsAsCsv(transact: Transact, { id, bill_to: { timezone }, currency }: Invoice): Readable {
  async function* chunks(): AsyncGenerator<string> {
    yield toCsv([
      ['started_at', 'timezone', 'kind', 'number', 'quantity', 'unit', 'amount', 'currency', 'is_correction'],
    ]);
    let last: BilledCall | undefined;
    do {
      const batch = billedCalls(id, rowsPerBatch, last);
      const { rows } = await transact((tx) => batch.execute(tx));
      const cells = rows.map(({ started_at, meter, number, quantity, unit, amount, is_correction }) => [
        ...[localTime(started_at, timezone), timezone, meter, number ?? '', quantity, unit],
        ...[{ figure: amount }, currency, String(is_correction)],
      ]);
      yield toCsv(cells, { bom: false });
      last = rows[rowsPerBatch - 1];
    } while (last);
  }
  return Readable.from(chunks(), { objectMode: false });
}
