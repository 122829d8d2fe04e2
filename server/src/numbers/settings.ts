import type { Tx } from '../core/database/Database';
import { conflict, invalid } from '../core/http/Problem';
import { setCallerName } from './callerName';
import { disableE911, enableE911 } from './e911';
import { lockNumberAndHolder, type LockedNumber } from './lock';
import { pointNumber } from './pointNumbers';
import type { NumberChanges } from './schemas';

export async function updateNumber(tx: Tx, id: string, changes: NumberChanges): Promise<void> {
  const { friendly_name, cnam, status, destination } = changes;
  const number = await lockNumberAndHolder(tx, id);
  if (status) customerServedBy(number, 'be suspended or resumed', 'status');
  if (cnam && !/^[ -~]+$/.test(cnam))
    throw invalid({ cnam: 'Phones show only unaccented letters, digits, spaces and punctuation.' });

  if ([friendly_name, status].some((value) => value !== undefined)) {
    await tx
      .updateTable('phone_numbers')
      .set({
        friendly_name: friendly_name && friendly_name.trim(),
        status,
      })
      .where('id', '=', id)
      .execute();
  }
  if (cnam !== undefined) await setCallerName(tx, number, cnam && cnam.trim().toUpperCase());
  if (destination !== undefined) await pointNumber(tx, number, destination);
  await changeE911(tx, number, changes);
}

/** The switch and the address change together. An address alone turns E-911 on, and clearing it turns it off. */
async function changeE911(tx: Tx, number: LockedNumber, changes: NumberChanges): Promise<void> {
  const { e911address_id: chosen, e911enabled = chosen === undefined ? undefined : chosen !== null } =
    changes;
  if (e911enabled === undefined) return;
  if (!e911enabled) {
    if (chosen) throw invalid({ e911address_id: 'Enable E-911 to give it an address.' });
    return disableE911(tx, number.id);
  }

  const customer_id = customerServedBy(number, 'have an emergency address', 'e911enabled');
  const address_id = chosen === undefined ? number.e911address_id : chosen;
  if (!address_id) throw invalid({ e911address_id: 'Choose an address to enable E-911.' });
  // Saving the same address again must not undo its confirmation, but is how a failure is tried again.
  if (address_id !== number.e911address_id || number.e911_status === 'failed')
    await enableE911(tx, number.id, { customer_id, address_id });
}

/** Refuses a number that is not in service, saying what it therefore cannot do. */
function customerServedBy(number: LockedNumber, wish: string, field: keyof NumberChanges): string {
  const { customer_id, type, status, number_display } = number;
  if (customer_id && type !== 'external' && status !== 'ported_out') return customer_id;
  const reason = type === 'external' ? 'is an external number' : 'is not in service';
  throw conflict(`${number_display} ${reason}, so it cannot ${wish}.`, field);
}
