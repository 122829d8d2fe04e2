import type { Tx } from '../core/database/Database';

export async function beginAssignment(
  tx: Tx,
  number_id: string,
  customer_id: string,
  now: Date,
): Promise<void> {
  await tx.insertInto('number_assignments').values({ number_id, customer_id, started_at: now }).execute();
}

export async function endAssignment(tx: Tx, numberId: string, now: Date): Promise<void> {
  await tx
    .updateTable('number_assignments')
    .set({ ended_at: now })
    .where('number_id', '=', numberId)
    .where('ended_at', 'is', null)
    .execute();
}
