import type { Tx } from '../core/database/Database';
import { get } from '../core/list/read';
import { lockLine, type Line } from '../lines/lock';
import { phoneLines } from '../lines/resource';

/** Keeps a line and its customer from being deleted while something is added to them. */
export async function holdLine(tx: Tx, line_id: string): Promise<Line> {
  const { customer_id } = await get(tx, phoneLines, line_id);
  return lockLine(tx, { customer_id, line_id });
}
