import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';

/** Returns how many of these queues have that member. */
export async function signInOrOut(
  tx: Tx,
  queueIds: string[],
  extensionId: string,
  isSignedIn: boolean,
): Promise<number> {
  const others = sql<string[]>`array_remove(signed_out_ids, ${extensionId}::uuid)`;
  const changed = await tx
    .updateTable('ring_groups')
    .set({ signed_out_ids: isSignedIn ? others : sql`${others} || ${extensionId}::uuid` })
    .where(sql<boolean>`id = any (${queueIds}::uuid[]) and ${extensionId}::uuid = any (member_ids)`)
    .where('strategy', '=', 'queue')
    .returning('id')
    .execute();
  return changed.length;
}
