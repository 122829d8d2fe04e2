// What `*72` and `*73` do, under the same rules as in the portal.
import type { Tx } from '../core/database/Database';
import { conflict } from '../core/http/Problem';
import { get } from '../core/list/read';
import { updateForwarding } from '../lines/calls/forwarding';
import type { ForwardingChanges } from '../lines/calls/schemas';
import { checkUnlocked, lockLine } from '../lines/lock';
import { phoneLines } from '../lines/resource';
import { asPhone, isChangedSince } from './asPhone';
import type { EventOf } from './events';

/** The transaction has the line where a user would be. */
export async function forwardByPhone(tx: Tx, line_id: string, changes: ForwardingChanges): Promise<void> {
  const { customer_id } = await get(tx, phoneLines, line_id);
  const line = await lockLine(tx, { customer_id, line_id });
  checkUnlocked(line, 'call_forwarding');
  await updateForwarding(tx, line, changes);
}

export async function takeForwarding(
  tx: Tx,
  { line_id, destination, at }: EventOf<'forwarding.changed'>,
): Promise<void> {
  await asPhone(tx, line_id, async () => {
    if (await isChangedSince(tx, at, 'call_forwarding', line_id, ['always', 'always_enabled']))
      throw conflict('The forwarding has been changed in the portal since.');
    await forwardByPhone(
      tx,
      line_id,
      destination ? { always_enabled: true, always_destination: destination } : { always_enabled: false },
    );
  });
}
