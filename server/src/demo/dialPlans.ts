import type { Tx } from '../core/database/Database';
import type { Pins } from '../core/Pins';
import { createBridge, saveRecording } from '../extensions/bridges';
import { addEntry } from '../extensions/dialPlan';
import { createRingGroup } from '../extensions/ringGroups';
import { voiceWav } from './media';

const businesses = 12;

/** Gives the oldest businesses that have several lines their extensions, a ring group and a bridge. */
export async function seedDialPlans(tx: Tx, pins: Pins, now: number): Promise<void> {
  const lines = await tx
    .selectFrom('phone_lines')
    .innerJoin('customers', 'customers.id', 'customer_id')
    .select(['phone_lines.id', 'customer_id', 'name'])
    .where('customers.type', '=', 'business')
    .where('customers.status', '=', 'enabled')
    .where('mode', 'in', ['voice', 'voice_fax'])
    .orderBy('customers.created_at')
    .orderBy('phone_lines.created_at')
    .execute();
  const offices = [...new Set(lines.map(({ customer_id }) => customer_id))]
    .map((customerId) => ({ customerId, own: lines.filter(({ customer_id }) => customer_id === customerId) }))
    .filter(({ own }) => own.length > 1)
    .slice(0, businesses);

  for (const [rank, { customerId, own }] of offices.entries()) {
    const member_ids: string[] = [];
    for (const [index, { id, name }] of own.entries()) {
      if (name === null) break;
      const entry = { extension: `${101 + index}`, display_name: name, phone_line_id: id };
      member_ids.push(await addEntry(tx, customerId, 'line', entry));
    }
    await createRingGroup(tx, customerId, {
      extension: '600',
      display_name: 'Reception',
      strategy: rank % 3 === 2 ? 'queue' : 'all',
      member_ids,
      fallback: 'voicemail',
      fallback_extension_id: member_ids[0],
    });
    const meeting = { extension: '700', display_name: 'Team Meeting', pin1: '4821', pin2: '9035' };
    const { id } = await createBridge(tx, pins, customerId, {
      ...meeting,
      announce: true,
      record: rank === 0,
    });
    if (rank === 0)
      await saveRecording(
        tx,
        id,
        { content: voiceWav(8, 'meeting') },
        new Date(now - 86_400_000).toISOString(),
      );
  }
}
