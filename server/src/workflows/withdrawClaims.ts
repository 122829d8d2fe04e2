// A claim that is displaced must also leave the caller id of its customer's lines.
import type { JobHandler } from '../core/jobs/job';
import { forgetCallerId } from '../lines/callerId';
import { lockNumberAndHolder } from '../numbers/lock';
import { dropClaim } from '../numbers/proof/displaced';
import { heldByOthers, withdrawClaim } from '../numbers/proof/proof';
import { shownNumber } from '../numbers/shownNumber';

export function withdrawClaims(): JobHandler {
  return withdrawClaim.handledBy({
    subject: shownNumber,
    run: ({ id }, transact) =>
      transact(async (tx) => {
        const standing = await tx
          .selectFrom('phone_numbers')
          .select('number')
          .where('id', '=', id)
          .where('status', 'not in', ['deleted', 'ported_out'])
          .executeTakeFirst();
        if (!standing || (await heldByOthers(tx, [standing.number])).length === 0) return;
        const claim = await lockNumberAndHolder(tx, id);
        if (claim.customer_id) await forgetCallerId(tx, claim.customer_id, claim.number);
        await dropClaim(tx, claim, new Date());
      }),
  });
}
