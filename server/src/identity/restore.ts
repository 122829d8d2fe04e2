import type { Tx } from '../core/database/Database';
import { explain } from '../core/database/violations';
import type { Kept } from '../core/deletions/Kept';
import { addressInUse, refuseProvenAddress } from './accounts';

/** A restored customer's users sign in as before, unless their address has been taken. Hold the customer's lock. */
export async function restoreUsers(
  tx: Tx,
  kept: Kept,
  users: { id: string; email: string }[],
): Promise<void> {
  await kept.putBack('account_holders');
  for (const { id, email } of users) {
    await kept.ifFree(email, async () => {
      await refuseProvenAddress(tx, email);
      await kept
        .putBack('users', { only: ['id', id] })
        .catch(explain({ one_user_per_email: addressInUse, one_account_per_email: addressInUse }));
      await kept.putBack('authenticators', { only: ['user_id', id] });
    });
  }
}
