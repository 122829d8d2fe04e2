import type { Tx } from '../../core/database/Database';

/** Ends every softphone of a line or a customer. The database ends those of a user or a session. */
export async function endSoftphones(tx: Tx, of: 'phone_line_id' | 'customer_id', id: string): Promise<void> {
  await tx
    .updateTable('softphones')
    .set({ sip_password: null })
    .where(of, '=', id)
    .where('sip_password', 'is not', null)
    .execute();
}
