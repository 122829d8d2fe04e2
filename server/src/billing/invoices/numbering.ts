import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';

/** Takes the next `count` places, and returns the first. Others wait until the transaction ends, so there is no gap. */
export async function takeSequence(tx: Tx, kind: 'invoice' | 'credit_note', count: number): Promise<number> {
  const { last } = await tx
    .insertInto('document_counters')
    .values({ kind, last: count })
    .onConflict((clash) =>
      clash.columns(['partner_id', 'kind']).doUpdateSet({ last: sql`document_counters.last + ${count}` }),
    )
    .returning('last')
    .executeTakeFirstOrThrow();
  return last - count + 1;
}

export function documentNumber(prefix: string, sequence: number): string {
  return `${prefix}${String(sequence).padStart(5, '0')}`;
}
