import type { Tx } from '../core/database/Database';
import { lockLine, type LineKey } from './lock';

export async function renameLine(tx: Tx, key: LineKey, name: string): Promise<void> {
  const { id } = await lockLine(tx, key);
  await tx.updateTable('phone_lines').set({ name }).where('id', '=', id).execute();
}
