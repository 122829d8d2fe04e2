import type { Tx } from '../core/database/Database';
import { rowsOf } from '../core/database/rowsOf';

/** Hold their customers' locks. */
export async function renameLines(tx: Tx, lines: { id: string; name: string }[]): Promise<void> {
  await tx
    .updateTable('phone_lines')
    .from(rowsOf('phone_lines', lines))
    .set(({ ref }) => ({ name: ref('given.name') }))
    .whereRef('phone_lines.id', '=', 'given.id')
    .execute();
}
