// What `*72` and `*73` do, under the same rules as in the portal.
import { sql } from 'kysely';
import { asPartner } from '../core/database/asPartner';
import type { Tx } from '../core/database/Database';
import { conflict } from '../core/http/Problem';
import { get } from '../core/list/read';
import { updateForwarding } from '../lines/calls/forwarding';
import type { ForwardingChanges } from '../lines/calls/schemas';
import { checkUnlocked, lockLine } from '../lines/lock';
import { phoneLines } from '../lines/resource';
import type { EventOf } from './events';
import { ownerOf } from './owner';

/** The transaction has the line where a user would be. */
export async function forwardByPhone(tx: Tx, line_id: string, changes: ForwardingChanges): Promise<void> {
  const { customer_id } = await get(tx, phoneLines, line_id);
  const line = await lockLine(tx, { customer_id, line_id });
  checkUnlocked(line, 'call_forwarding');
  await updateForwarding(tx, line, changes);
}

/** The report may have waited on the switch. What someone has chosen in the portal since then stands. */
export async function takeForwarding(
  tx: Tx,
  { line_id, destination, at }: EventOf<'forwarding.changed'>,
): Promise<void> {
  await asPartner(tx, await ownerOf(tx, 'line', line_id), async () => {
    const later = await tx
      .selectFrom('audit_log')
      .select('id')
      .where((eb) => eb.and({ resource: 'call_forwarding', resource_id: line_id }))
      .where('created_at', '>', new Date(at))
      .where('user_id', '<>', line_id)
      .where(sql<boolean>`after ?| array['always', 'always_enabled']`)
      .executeTakeFirst();
    if (later) throw conflict('The forwarding has been changed in the portal since.');

    await sql`select set_config('app.user_id', ${line_id}, true)`.execute(tx);
    await forwardByPhone(
      tx,
      line_id,
      destination ? { always_enabled: true, always_destination: destination } : { always_enabled: false },
    );
    await sql`select set_config('app.user_id', '', true)`.execute(tx);
  });
}
