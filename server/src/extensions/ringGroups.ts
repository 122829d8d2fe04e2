import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { invalid } from '../core/http/Problem';
import { get } from '../core/list/read';
import type { Row } from '../core/list/resource';
import { pointNumbers } from '../numbers/pointNumbers';
import { readDefaults } from './defaults';
import { addEntry, changeEntry, type EntryKey } from './dialPlan';
import { checkedFallback } from './fallback';
import { ringGroups } from './resource';
import type { NewRingGroup, RingGroupChanges } from './schemas';

type RingGroup = Row<typeof ringGroups>;

export async function createRingGroup(tx: Tx, customer_id: string, group: NewRingGroup): Promise<RingGroup> {
  const { extension, display_name, omit, desc, number_ids = [], enabled, member_ids } = group;
  const id = await addEntry(tx, customer_id, 'ring_group', { extension, display_name, omit, desc });
  await checkMembers(tx, customer_id, member_ids);
  const fallback = await checkedFallback(tx, { id, customer_id }, group);
  const defaults = await readDefaults(tx, customer_id);
  const { strategy = defaults.ring_strategy, timeout = defaults.ring_timeout } = group;
  await tx
    .insertInto('ring_groups')
    .values({ id, customer_id, enabled, strategy, timeout, member_ids, fallback, ...waitingOf(group) })
    .execute();
  await pointNumbers(tx, { id, customer_id }, number_ids);
  return get(tx, ringGroups, id);
}

export async function updateRingGroup(tx: Tx, key: EntryKey, changes: RingGroupChanges): Promise<RingGroup> {
  const { extension, display_name, omit, desc, number_ids, enabled, strategy, timeout, member_ids } = changes;
  await changeEntry(tx, key, 'ring_group', { extension, display_name, omit, desc });
  await checkMembers(tx, key.customer_id, member_ids);
  const fallback = await checkedFallback(tx, key, changes, await get(tx, ringGroups, key.id));
  // Someone who is taken out of a queue and put back is signed in.
  const signed_out_ids =
    member_ids &&
    sql<string[]>`array(select unnest(signed_out_ids) intersect select unnest(${member_ids}::uuid[]))`;
  const settings = {
    enabled,
    strategy,
    timeout,
    member_ids,
    signed_out_ids,
    fallback,
    ...waitingOf(changes),
  };
  if (Object.values(settings).some((value) => value !== undefined))
    await tx.updateTable('ring_groups').set(settings).where('id', '=', key.id).execute();
  if (number_ids) await pointNumbers(tx, key, number_ids);
  return get(tx, ringGroups, key.id);
}

function waitingOf({
  max_wait,
  announce_position,
  exit_key,
}: RingGroupChanges): Pick<RingGroupChanges, 'max_wait' | 'announce_position' | 'exit_key'> {
  return { max_wait, announce_position, exit_key };
}

export async function checkMembers(tx: Tx, customer_id: string, memberIds: string[] = []): Promise<void> {
  const lines = await tx
    .selectFrom('extensions')
    .select('id')
    .where((eb) => eb.and({ customer_id, kind: 'line' }))
    .execute();
  const known = new Set(lines.map(({ id }) => id));
  if (!memberIds.every((id) => known.has(id)))
    throw invalid({ member_ids: "Each must be one of this customer's line extensions." });
}
