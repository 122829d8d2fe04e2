import type { Tx } from '../../core/database/Database';
import { invalid } from '../../core/http/Problem';
import { get } from '../../core/list/read';
import { checkDialable, storedNumber } from '../../destinations/dialable';
import type { Line } from '../lock';
import { speedDial } from './resource';
import type { SpeedDialList } from './schemas';

export async function replaceSpeedDial(tx: Tx, line: Line, { rules }: SpeedDialList): Promise<void> {
  const before = await get(tx, speedDial, line.id);
  const checked: SpeedDialList['rules'] = [];
  for (const [index, { code, number: spelling }] of rules.entries()) {
    if (rules.findIndex((other) => other.code === code) < index)
      throw invalid({ [`rules.${index}.code`]: `Code ${code} is already in use on this line.` });
    const field = `rules.${index}.number`;
    const number = storedNumber(spelling, field);
    if (!before.rules.some((known) => known.number === number)) await checkDialable(tx, line, number, field);
    checked.push({ code, number });
  }
  await tx
    .updateTable('speed_dial')
    .set({ rules: JSON.stringify(checked) })
    .where('id', '=', line.id)
    .execute();
}
