import type { Tx } from '../core/database/Database';
import { count } from '../core/list/read';
import { bridges, extensions, ringGroups, trunks } from './resource';
import type { ExtensionStats } from './schemas';

/** Of one customer, or without one of them all. */
export async function extensionStats(tx: Tx, customer_id: string | undefined): Promise<ExtensionStats> {
  const all = customer_id ? { customer_id } : {};
  const lines = { ...all, kind: 'line' };
  const participants = await tx
    .selectFrom('bridge_calls')
    .innerJoin('conference_bridges', 'conference_bridges.id', 'bridge_id')
    .select('call_id')
    .where((eb) => eb.and({ ...all, has_joined: true }))
    .execute();
  return {
    ...(await count(tx, extensions, {
      total_lines: lines,
      total_registered: { ...lines, is_registered: 'true' },
      total_live_call: { ...lines, state: 'live_call' },
    })),
    ...(await count(tx, ringGroups, {
      total_ring_groups: all,
      total_enabled_ring_groups: { ...all, enabled: 'true' },
      total_queues: { ...all, strategy: 'queue' },
    })),
    ...(await count(tx, bridges, { total_bridges: all, total_bridges_in_use: { ...all, state: 'in_use' } })),
    ...(await count(tx, trunks, {
      total_trunks: all,
      total_registered_trunks: { ...all, is_registered: 'true' },
    })),
    total_participants: participants.length,
  };
}
