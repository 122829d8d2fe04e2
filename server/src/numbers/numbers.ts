import type { Static } from 'typebox';
import type { Tx } from '../core/database/Database';
import { conflict, invalid } from '../core/http/Problem';
import { count } from '../core/list/read';
import { numberIsAging } from './aging';
import { phoneNumbers } from './resource';
import type { NumberStats } from './schemas';

const unusable: Partial<Record<string, string>> = {
  pending: 'is still waiting for the carrier',
  disabled: 'is disabled',
  ported_out: 'has been ported out',
};

/**
 * Makes a number the primary of a line that has none. It may come from inventory, or be the customer's and
 * unused or virtual on another line. Refusals name the field `primary_number_id`.
 */
export async function givePrimaryNumber(
  tx: Tx,
  numberId: string,
  line: { id: string; customer_id: string },
): Promise<void> {
  const number = await tx
    .selectFrom('phone_numbers')
    .select([
      'number_display',
      'type',
      'status',
      'usage',
      'customer_id',
      'aging_until',
      numberIsAging.as('is_aging'),
    ])
    .where('id', '=', numberId)
    .where('status', '<>', 'deleted')
    .forUpdate()
    .executeTakeFirstOrThrow(() => invalid({ primary_number_id: 'No such phone number.' }));
  const refuse = (reason: string): never => {
    throw conflict(`${number.number_display} ${reason}.`, 'primary_number_id');
  };

  const obstacle = unusable[number.status];
  if (obstacle) refuse(obstacle);
  if (number.type === 'external') refuse('is an external number, which serves only as a caller id');
  if (number.is_aging)
    refuse(`was disconnected, and is aging until ${number.aging_until?.toISOString().slice(0, 10)}`);
  if (number.customer_id !== null && number.customer_id !== line.customer_id)
    refuse('belongs to another customer');
  if (number.usage === 'primary_number') refuse('is already the primary number of another line');

  await tx
    .updateTable('phone_numbers')
    .set({
      customer_id: line.customer_id,
      phone_line_id: line.id,
      usage: 'primary_number',
      status: 'enabled',
      aging_until: null,
    })
    .where('id', '=', numberId)
    .execute();
}

export function numberStats(tx: Tx): Promise<Static<typeof NumberStats>> {
  return count(tx, phoneNumbers, {
    total_numbers: {},
    total_active: { status: 'enabled' },
    total_in_inventory: { status: 'reseller_inventory' },
    total_local_numbers: { type: 'local' },
    total_tf_numbers: { type: 'tollfree' },
    total_intl_numbers: { type: 'international' },
  });
}
