// A number that becomes the reseller's own is no longer an external one, nor another customer's caller id.
import type { Tx } from '../core/database/Database';
import type { JobHandler } from '../core/jobs/job';
import { forgetCallerId } from '../lines/callerId';
import { disconnect } from '../numbers/disconnect';
import { retireExternal } from '../numbers/external';
import { lockNumberAndHolder } from '../numbers/lock';
import { heldNumbers } from '../numbers/owned';
import { shownNumber } from '../numbers/shownNumber';

export async function retireExternalNumber(tx: Tx, id: string, now: Date): Promise<void> {
  const entry = await lockNumberAndHolder(tx, id);
  const own = (await heldNumbers(tx, [entry.number])).get(entry.number);
  if (!own) return;
  if (entry.customer_id && entry.customer_id !== own.customer_id)
    await forgetCallerId(tx, entry.customer_id, entry.number);
  await disconnect(tx, entry, now);
}

export function retireExternalNumbers(): JobHandler {
  return retireExternal.handledBy({
    subject: shownNumber,
    run: ({ id }, transact) =>
      transact(async (tx) => {
        const standing = await tx
          .selectFrom('phone_numbers')
          .select('id')
          .where('id', '=', id)
          .where('status', '<>', 'deleted')
          .executeTakeFirst();
        if (standing) await retireExternalNumber(tx, id, new Date());
      }),
  });
}
