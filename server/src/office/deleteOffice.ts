import type { Tx } from '../core/database/Database';

/** Hold the customer's lock. One by one, since deleting each changes those that lead to it. */
export async function deleteOffice(tx: Tx, customerId: string): Promise<void> {
  for (const table of ['schedules', 'menus', 'hold_music', 'shared_mailboxes'] as const) {
    const rows = await tx.selectFrom(table).select('id').where('customer_id', '=', customerId).execute();
    for (const { id } of rows) await tx.deleteFrom(table).where('id', '=', id).execute();
  }
}
