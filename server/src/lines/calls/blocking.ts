import type { Tx } from '../../core/database/Database';
import { explain } from '../../core/database/violations';
import { conflict, invalid, notFound } from '../../core/http/Problem';
import { storedNumber } from '../../destinations/dialable';
import type { Line } from '../lock';
import { blockedNumbers } from './resource';
import type { BlockedNumberChanges, NewBlockedNumber } from './schemas';

const explainViolation = explain({
  a_line_blocks_a_number_once: () => conflict('This number is already on the list.', 'phone_number'),
});

/** Returns the new entry's id. */
export async function blockNumber(tx: Tx, line: Line, entry: NewBlockedNumber): Promise<string> {
  const phone_number = storedNumber(entry.phone_number, 'phone_number');
  const { id } = await tx
    .insertInto('blocked_numbers')
    .values({ ...entry, phone_number, phone_line_id: line.id, customer_id: line.customer_id })
    .returning('id')
    .executeTakeFirstOrThrow()
    .catch(explainViolation);
  return id;
}

export async function updateBlockedNumber(
  tx: Tx,
  line: Line,
  id: string,
  changes: BlockedNumberChanges,
): Promise<void> {
  const stored = await tx
    .selectFrom('blocked_numbers')
    .select('phone_number')
    .where('id', '=', id)
    .where('phone_line_id', '=', line.id)
    .executeTakeFirstOrThrow(() => notFound(blockedNumbers.noun));
  const phone_number = storedNumber(changes.phone_number ?? stored.phone_number, 'phone_number');
  await tx
    .updateTable('blocked_numbers')
    .set({ ...changes, phone_number })
    .where('id', '=', id)
    .execute()
    .catch(explainViolation);
}

export async function unblockNumbers(tx: Tx, line: Line, ids: string[]): Promise<void> {
  const removed = await tx
    .deleteFrom('blocked_numbers')
    .where('id', 'in', ids)
    .where('phone_line_id', '=', line.id)
    .returning('id')
    .execute();
  if (removed.length < ids.length)
    throw invalid({ phone_number_ids: "Some of these are not on this line's list, so none was removed." });
}
