import { isDeepStrictEqual } from 'node:util';
import { forwardingRules } from '@patchbay/shared-api/rules';
import type { Updateable } from 'kysely';
import type { Tx } from '../../core/database/Database';
import type { DB } from '../../core/database/tables.generated';
import { invalid } from '../../core/http/Problem';
import { get } from '../../core/list/read';
import { checkDestination, destinationMeant, storedJson } from '../../destinations/destinations';
import type { Line } from '../lock';
import { callForwarding } from './resource';
import type { ForwardingChanges } from './schemas';

/** Only a destination that is new or newly switched on is checked, so an old one never stands in the way. */
export async function updateForwarding(tx: Tx, line: Line, changes: ForwardingChanges): Promise<void> {
  const before = await get(tx, callForwarding, line.id);
  const after: Updateable<DB['call_forwarding']> = {};
  for (const rule of forwardingRules) {
    const [flag, named] = [`${rule}_enabled`, `${rule}_destination`] as const;
    const { [flag]: isOn = before[flag] } = changes;
    const to = await destinationMeant(
      tx,
      line,
      { destination: changes[named], dialed: changes[rule] },
      { destination: before[named], dialed: before[rule] },
      { destination: named, dialed: rule },
    );
    if (isOn && !to) throw invalid({ [rule]: 'Enter the number to forward to.' });
    const isNew = !isDeepStrictEqual(to, before[named]);
    if (to && (isNew || (isOn && !before[flag])))
      await checkDestination(tx, line, to, named in changes && !(rule in changes) ? named : rule);
    if (isNew) after[rule] = storedJson(to);
    after[flag] = isOn;
  }
  await tx.updateTable('call_forwarding').set(after).where('id', '=', line.id).execute();
}
