import type { Selectable } from 'kysely';
import { changesIn, reverter } from '../audit/revert/reverter';
import type { Tx } from '../core/database/Database';
import type { PhoneNumbers } from '../core/database/tables.generated';
import { NumberChanges } from './schemas';
import { updateNumber } from './settings';

export const numberReverter = reverter('phone_numbers', {
  comparable: (number) => ({ ...number, e911_status: null, cnam_listing: null }),
  async update(tx, { was, before }) {
    const has = (...columns: string[]): boolean => columns.some((column) => column in before);
    const { friendly_name, cnam, status } = before;
    const changes = {
      ...{ friendly_name, cnam, status },
      ...(has('e911enabled', 'e911address_id') && {
        e911enabled: was.e911enabled,
        e911address_id: was.e911address_id,
      }),
      ...(has('destination', 'extension_id', 'phone_line_id') && {
        destination: await destinationOf(tx, was),
      }),
    };
    await updateNumber(tx, was.id, changesIn(NumberChanges, changes));
  },
});

async function destinationOf(
  tx: Tx,
  { destination, extension_id, phone_line_id }: Selectable<PhoneNumbers>,
): Promise<unknown> {
  if (!extension_id) return destination ?? (phone_line_id && { type: 'line', id: phone_line_id });
  const entry = await tx
    .selectFrom('extensions')
    .select('kind')
    .where('id', '=', extension_id)
    .executeTakeFirst();
  return { type: entry?.kind ?? 'ring_group', id: extension_id };
}
