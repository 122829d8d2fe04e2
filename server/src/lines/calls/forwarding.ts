import { forwardingRules } from '@patchbay/shared-api/rules';
import type { Tx } from '../../core/database/Database';
import { invalid } from '../../core/http/Problem';
import { get } from '../../core/list/read';
import { checkTarget, storedNumber } from '../destinations';
import type { Line } from '../lock';
import { callForwarding } from './resource';
import type { ForwardingChanges } from './schemas';

/** Only a number that is new or newly switched on is checked, so an old one never stands in the way. */
export async function updateForwarding(tx: Tx, line: Line, changes: ForwardingChanges): Promise<void> {
  const before = await get(tx, callForwarding, line.id);
  const after: ForwardingChanges = {};
  for (const rule of forwardingRules) {
    const flag = `${rule}_enabled` as const;
    const { [rule]: spelling = before[rule], [flag]: isOn = before[flag] } = changes;
    const number = spelling === null ? null : storedNumber(spelling, rule);
    if (isOn && !number) throw invalid({ [rule]: 'Enter the number to forward to.' });
    if (number && (number !== before[rule] || (isOn && !before[flag])))
      await checkTarget(tx, line, number, rule);
    after[rule] = number;
    after[flag] = isOn;
  }
  await tx.updateTable('call_forwarding').set(after).where('id', '=', line.id).execute();
}
