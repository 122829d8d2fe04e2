import type { Tx } from '../core/database/Database';

export async function beginAssignments(
  tx: Tx,
  numbers: { id: string; customer_id: string }[],
  now: Date,
): Promise<void> {
  if (numbers.length === 0) return;
  await tx
    .insertInto('number_assignments')
    .values(numbers.map(({ id, customer_id }) => ({ number_id: id, customer_id, started_at: now })))
    .execute();
}

export async function endAssignment(tx: Tx, numberId: string, now: Date): Promise<void> {
  await tx
    .updateTable('number_assignments')
    .set({ ended_at: now })
    .where('number_id', '=', numberId)
    .where('ended_at', 'is', null)
    .execute();
}
