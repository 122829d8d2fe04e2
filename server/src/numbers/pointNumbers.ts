import type { Tx } from '../core/database/Database';
import { conflict, invalid } from '../core/http/Problem';
import { lockNumber, type LockedNumber } from './lock';

interface Extension {
  id: string;
  customer_id: string;
}

/**
 * Makes exactly these numbers lead to a ring group or a bridge. A virtual number leaves its line. Refusals name the
 * field `number_ids`. Hold the customer's lock.
 */
export async function pointNumbers(tx: Tx, extension: Extension, numberIds: string[]): Promise<void> {
  const unknown = () => invalid({ number_ids: "Each must be one of this customer's numbers." });
  for (const id of numberIds) {
    const number = await lockNumber(tx, id, unknown);
    if (number.customer_id !== extension.customer_id) throw unknown();
    const obstacle = obstacleTo(extension, number);
    if (obstacle) throw conflict(obstacle, 'number_ids');
    await tx
      .updateTable('phone_numbers')
      .set({ extension_id: extension.id, phone_line_id: null, usage: 'unassigned' })
      .where('id', '=', id)
      .execute();
  }
  await tx
    .updateTable('phone_numbers')
    .set({ extension_id: null })
    .where('extension_id', '=', extension.id)
    .$if(numberIds.length > 0, (query) => query.where('id', 'not in', numberIds))
    .execute();
}

function obstacleTo(
  { id }: Extension,
  { type, status, usage, extension_id, number_display: shown }: LockedNumber,
): string | undefined {
  if (type === 'external') return `${shown} is an external number, which serves only as a caller id.`;
  if (status !== 'enabled' && status !== 'disabled') return `${shown} is not in service.`;
  if (usage === 'primary_number')
    return `${shown} is its line's primary number. Make another number primary first.`;
  return extension_id && extension_id !== id
    ? `${shown} already leads to another ring group or bridge.`
    : undefined;
}
