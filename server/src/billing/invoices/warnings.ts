import { invoiceWarnings, type InvoiceWarning } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { finder } from '../../core/finder';
import { notFound } from '../../core/http/Problem';
import type { Priced } from './price';

/** In cents. A small bill doubles easily. */
const smallestOddDifference = 2000;

/** Whether a total is negative, or differs from the last by more than half of that. */
export function isUnusual(total: number, last: number | null): boolean {
  if (total < 0) return true;
  return last !== null && Math.abs(total - last) > Math.max(smallestOddDifference, Math.abs(last) / 2);
}

export async function withWarnings<Draft extends Priced & { id: string }>(
  tx: Tx,
  drafts: Draft[],
): Promise<(Draft & { warnings: InvoiceWarning[] })[]> {
  const { rows } = await sql<{
    id: string;
    last: number | null;
    unrated_calls: boolean;
    unpaid_service: boolean;
  }>`
    select id,
           (select total::float8 from invoices as earlier
             where (earlier.customer_id, earlier.currency) = (draft.customer_id, draft.currency) and status not in ('draft', 'void')
             order by sequence desc limit 1) as last,
           exists (select from usage_records where customer_id = draft.customer_id and amount is null) as unrated_calls,
           exists (select from service_gaps where id = draft.customer_id and is_underbilled) as unpaid_service
      from invoices as draft where id = any (${drafts.map(({ id }) => id)}::uuid[])`.execute(tx);
  const factsOf = finder(rows, () => notFound('invoice'));
  return drafts.map((draft) => {
    const facts = factsOf(draft.id);
    const holds = {
      ...facts,
      unusual_total: isUnusual(draft.subtotal + draft.tax, facts.last),
      unknown_tax: !draft.is_tax_known,
    };
    return { ...draft, warnings: invoiceWarnings.filter((warning) => holds[warning]) };
  });
}
