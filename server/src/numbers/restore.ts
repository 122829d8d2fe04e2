import type { Tx } from '../core/database/Database';
import type { Kept } from '../core/deletions/Kept';
import { conflict, type Problem } from '../core/http/Problem';
import { assignNumber } from './assign';
import { setCallerName } from './callerName';
import { enableE911 } from './e911';
import { beginAssignments } from './history';
import { lockNumber, type LockedNumber } from './lock';

const released = (): Problem => conflict('It has been released.');

/** Gives a restored customer those of their numbers that are still aging in inventory. Hold the customer's lock. */
export async function restoreNumbers(tx: Tx, kept: Kept, customer_id: string, now: Date): Promise<void> {
  for (const former of await kept.rows('phone_numbers')) {
    if (former.status === 'deleted' || former.status === 'ported_out') continue;
    await kept.ifFree(former.number_display, async () => {
      if (former.type === 'external') return relist(tx, former, customer_id, now);
      const { id, phone_line_id, usage, status, friendly_name, extension_id, destination } = former;
      const number = await lockNumber(tx, id, released);
      if (number.releasing) throw released();
      await assignNumber(tx, id, { customer_id, phone_line_id, usage }, now);
      await tx
        .updateTable('phone_numbers')
        .set({ friendly_name, extension_id, destination: destination && JSON.stringify(destination) })
        .$if(status === 'disabled', (update) => update.set({ status }))
        .where('id', '=', id)
        .execute();
      await setCallerName(tx, number, former.cnam);
      if (former.e911enabled && former.e911address_id)
        await enableE911(tx, id, { customer_id, address_id: former.e911address_id });
    });
  }
}

async function relist(tx: Tx, former: LockedNumber, customer_id: string, now: Date): Promise<void> {
  const { id, status, friendly_name } = former;
  await tx
    .updateTable('phone_numbers')
    .set({ customer_id, status, friendly_name })
    .where('id', '=', id)
    .execute();
  await beginAssignments(tx, [{ id, customer_id }], now);
}

/** Puts a restored line's numbers back on it, unless they have been given another use. Hold the customer's lock. */
export async function restoreLineNumbers(tx: Tx, kept: Kept, customer_id: string, now: Date): Promise<void> {
  for (const { id, number_display, phone_line_id, usage, destination } of await kept.rows('phone_numbers')) {
    if (!phone_line_id) continue;
    await kept.ifFree(number_display, async () => {
      const number = await lockNumber(tx, id, released);
      const isRepointed = number.destination !== null && destination === null;
      if (number.customer_id !== customer_id || number.phone_line_id || number.extension_id || isRepointed)
        throw conflict('It has another use now.');
      await assignNumber(tx, id, { customer_id, phone_line_id, usage }, now);
      await tx
        .updateTable('phone_numbers')
        .set({ destination: number.destination && JSON.stringify(number.destination) })
        .where('id', '=', id)
        .execute();
    });
  }
}
