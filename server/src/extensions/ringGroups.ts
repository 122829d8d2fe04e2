import type { Tx } from '../core/database/Database';
import { invalid } from '../core/http/Problem';
import { get } from '../core/list/read';
import type { Row } from '../core/list/resource';
import { pointNumbers } from '../numbers/pointNumbers';
import { readDefaults } from './defaults';
import { addEntry, changeEntry, type EntryKey } from './dialPlan';
import { ringGroups } from './resource';
import type { NewRingGroup, RingGroupChanges } from './schemas';

type RingGroup = Row<typeof ringGroups>;

export async function createRingGroup(tx: Tx, customer_id: string, group: NewRingGroup): Promise<RingGroup> {
  const { extension, display_name, omit, desc, number_ids = [], ...settings } = group;
  const id = await addEntry(tx, customer_id, 'ring_group', { extension, display_name, omit, desc });
  await checkSettings(tx, customer_id, settings);
  const { ring_strategy: strategy, ring_timeout: timeout } = await readDefaults(tx, customer_id);
  await tx
    .insertInto('ring_groups')
    .values({ id, customer_id, strategy, timeout, ...settings })
    .execute();
  await pointNumbers(tx, { id, customer_id }, number_ids);
  return get(tx, ringGroups, id);
}

export async function updateRingGroup(tx: Tx, key: EntryKey, changes: RingGroupChanges): Promise<RingGroup> {
  const { extension, display_name, omit, desc, number_ids, ...settings } = changes;
  await changeEntry(tx, key, 'ring_group', { extension, display_name, omit, desc });
  await checkSettings(tx, key.customer_id, { ...(await get(tx, ringGroups, key.id)), ...settings });
  if (Object.keys(settings).length > 0)
    await tx.updateTable('ring_groups').set(settings).where('id', '=', key.id).execute();
  if (number_ids) await pointNumbers(tx, key, number_ids);
  return get(tx, ringGroups, key.id);
}

async function checkSettings(
  tx: Tx,
  customer_id: string,
  { member_ids = [], fallback = 'busy', fallback_extension_id: fallbackId }: RingGroupChanges,
): Promise<void> {
  const lines = await tx
    .selectFrom('extensions')
    .select('id')
    .where((eb) => eb.and({ customer_id, kind: 'line' }))
    .execute();
  const known = new Set(lines.map(({ id }) => id));
  if (!member_ids.every((id) => known.has(id)))
    throw invalid({ member_ids: "Each must be one of this customer's line extensions." });
  if (fallbackId ? !known.has(fallbackId) : fallback !== 'busy')
    throw invalid({ fallback_extension_id: "Must be one of this customer's line extensions." });
}
