import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { rowsOf } from '../core/database/rowsOf';

/** Sets some of each line's features, and leaves its others. Hold their customers' locks. */
export async function presetFeatures(
  tx: Tx,
  lines: { id: string | null; features: unknown }[],
): Promise<void> {
  await tx
    .updateTable('phone_lines')
    .from(rowsOf('phone_lines', lines))
    .set({ features: sql`phone_lines.features || given.features` })
    .whereRef('phone_lines.id', '=', 'given.id')
    .execute();
}
