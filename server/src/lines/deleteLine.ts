import type { Tx } from '../core/database/Database';
import { freePorts } from '../devices/linePorts';
import { takeNumbersOff } from '../numbers/pointNumbers';
import { lockLine, type LineKey } from './lock';

/** Its settings and credentials go with it. Its numbers and devices stay the customer's, and its messages go to Trash. */
export async function deleteLine(tx: Tx, key: LineKey): Promise<void> {
  const { id } = await lockLine(tx, key);
  // Keeps a port from being given the line between here and its deletion.
  await tx.selectFrom('phone_lines').select('id').where('id', '=', id).forUpdate().execute();
  await freePorts(tx, id);
  await takeNumbersOff(tx, id);
  await tx.deleteFrom('phone_lines').where('id', '=', id).execute();
}
