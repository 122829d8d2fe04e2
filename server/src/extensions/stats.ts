import type { Db } from '../core/database/Database';
import { count } from '../core/list/read';
import { phoneLines } from '../lines/resource';
import { bridges, extensions, ringGroups } from './resource';
import type { ExtensionStats } from './schemas';

/** Of one customer, or without one of them all. */
export async function extensionStats(db: Db, customer_id: string | undefined): Promise<ExtensionStats> {
  const all = customer_id ? { customer_id } : {};
  const participants = await db
    .selectFrom('bridge_calls')
    .innerJoin('conference_bridges', 'conference_bridges.id', 'bridge_id')
    .select('call_id')
    .where((eb) => eb.and({ ...all, has_joined: true }))
    .execute();
  const lines = {
    total_lines: {},
    total_registered: { is_registered: 'true' },
    total_live_call: { state: 'live_call' },
  };
  const groups = {
    total_ring_groups: {},
    total_enabled_ring_groups: { enabled: 'true' },
    total_queues: { strategy: 'queue' },
  };
  const trunks = { total_trunks: {}, total_registered_trunks: { is_registered: 'true' } };
  return {
    ...(await count(db, extensions, lines, { ...all, kind: 'line' })),
    ...(await count(db, ringGroups, groups, all)),
    ...(await count(db, bridges, { total_bridges: {}, total_bridges_in_use: { state: 'in_use' } }, all)),
    ...(await count(db, phoneLines, trunks, { ...all, mode: 'sip_trunk' })),
    total_participants: participants.length,
  };
}
