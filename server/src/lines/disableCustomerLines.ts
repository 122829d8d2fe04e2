import type { Tx } from '../core/database/Database';
import { endSoftphones } from './softphones/endSoftphones';

/**
 * The lines stay, for the history that names them, but lose their logins. Hold the customer's lock, so that neither is
 * added meanwhile.
 */
export async function disableCustomerLines(tx: Tx, customerId: string): Promise<void> {
  await tx
    .updateTable('phone_lines')
    .set({ status: 'disabled' })
    .where('customer_id', '=', customerId)
    .execute();
  await tx.deleteFrom('line_accounts').where('customer_id', '=', customerId).execute();
  await endSoftphones(tx, 'customer_id', customerId);
}
