import type { Tx } from '../core/database/Database';
import { lockLine, lockPortsOf, type LineKey } from './lock';

/** Its settings and credentials go with it. Its numbers and devices stay the customer's, and its messages go to Trash. */
export async function deleteLine(tx: Tx, key: LineKey): Promise<void> {
  const { id } = await lockLine(tx, key);
  // Keeps a port from being given the line between here and its deletion.
  await tx.selectFrom('phone_lines').select('id').where('id', '=', id).forUpdate().execute();
  await lockPortsOf(tx, id);
  await tx
    .updateTable('ports')
    .set({ phone_line_id: null, customer_id: null, status: 'available' })
    .where('phone_line_id', '=', id)
    .execute();
  await tx
    .updateTable('phone_numbers')
    .set({ phone_line_id: null, usage: 'unassigned' })
    .where('phone_line_id', '=', id)
    .execute();
  await tx.deleteFrom('phone_lines').where('id', '=', id).execute();
}
