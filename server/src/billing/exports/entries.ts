import { sql } from 'kysely';
import type { Static } from 'typebox';
import { dayMs } from '../../catalogue/dates';
import { calendarDate } from '../../core/calendarDate';
import type { Transact } from '../../core/database/Database';
import { invalid } from '../../core/http/Problem';
import { object } from '../../core/schema';
import { localTime } from '../documents/localTime';
import type { BillTo, InvoiceLine, TaxLine } from '../invoices/schemas';

export const Period = object({ from: calendarDate(), to: calendarDate() });

/** An invoice or a credit note, as the books have it: a credit note's amounts are negative. */
export interface Entry {
  kind: 'invoice' | 'credit_note';
  number: string;
  /** The invoice that a credit note corrects, and why. */
  corrects: string;
  reason: string;
  day: string;
  due_day: string;
  currency: string;
  bill_to: BillTo;
  lines: InvoiceLine[];
  subtotal: number;
  taxes: TaxLine[];
  is_tax_known: boolean;
}

type Stored = Omit<Entry, 'day' | 'due_day'> & { issued_at: Date; due_at: Date };

const mostEntries = { taxes: 50_000, lines: 20_000 };

/** What is dated in the period and is not void. A document's date is the one printed on it, in its customer's zone. */
export async function readEntries(
  transact: Transact,
  { from, to }: Static<typeof Period>,
  detail: 'taxes' | 'lines',
): Promise<Entry[]> {
  if (to < from) throw invalid({ to: 'Must not be before the first day.' });
  const [earliest, latest] = [new Date(Date.parse(from) - dayMs), new Date(Date.parse(to) + 2 * dayMs)];
  const documents = sql`(
    select 'invoice' as kind, sequence, number, '' as corrects, '' as reason, issued_at, due_at, currency, bill_to,
           ${detail === 'lines' ? sql`lines` : sql`'[]'::jsonb`} as lines, subtotal::float8, taxes, is_tax_known
      from invoices where status not in ('draft', 'void') and issued_at between ${earliest} and ${latest}
     union all
    select 'credit_note', note.sequence, note.number, invoices.number, reason, note.created_at, note.created_at,
           note.currency, bill_to, '[]', -note.subtotal::float8, note.taxes, true
      from credit_notes as note join invoices on invoices.id = invoice_id
     where note.created_at between ${earliest} and ${latest}) as documents`;
  const { rows } = await transact(async (tx) => {
    const beyond = await sql`select 1 from ${documents} offset ${mostEntries[detail]} limit 1`.execute(tx);
    if (beyond.rows.length > 0)
      throw invalid({ to: 'This period has too many invoices. Choose a shorter one.' });
    return sql<Stored>`select * from ${documents} order by kind desc, sequence`.execute(tx);
  });
  return rows
    .map(({ issued_at, due_at, taxes, ...entry }) => ({
      ...entry,
      day: localTime(issued_at, entry.bill_to.timezone).slice(0, 10),
      due_day: localTime(due_at, entry.bill_to.timezone).slice(0, 10),
      taxes:
        entry.kind === 'invoice'
          ? taxes
          : taxes.map((tax) => ({ ...tax, base: -tax.base, amount: -tax.amount })),
    }))
    .filter(({ day }) => day >= from && day <= to);
}
