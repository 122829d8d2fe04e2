import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import type { Kept } from '../core/deletions/Kept';
import { explainViolation } from './addCustomers';

/** The first step of restoring a customer, whose lock the caller holds. */
export async function restoreProfile(tx: Tx, kept: Kept, id: string): Promise<void> {
  await tx.updateTable('customers').set({ external_id: null }).where('id', '=', id).execute();
  await kept.setBack('customers', ['status']);
  await kept.setBack('addresses', ['status', 'is_default']);
  for (const { external_id } of await kept.rows('customers'))
    if (external_id)
      await kept.ifFree(external_id, () =>
        kept.setBack('customers', ['external_id']).catch(explainViolation),
      );
}

/** Leaves of a deleted customer the name and the account number, by which their calls and invoices are known. */
export async function eraseContactDetails(tx: Tx, id: string): Promise<void> {
  await tx.deleteFrom('addresses').where('customer_id', '=', id).execute();
  await tx
    .updateTable('customers')
    .set({
      email: '',
      phone: null,
      phone_extension: null,
      emergency_emails: [],
      labels: '[]',
      external_id: null,
      first_name: sql`case when business_name is null then first_name else '' end`,
      last_name: sql`case when business_name is null then last_name else '' end`,
    })
    .where('id', '=', id)
    .execute();
}

/** Where the account holder's address has been taken, the customer comes back without portal access. */
export async function dropLostAccess(tx: Tx, id: string): Promise<void> {
  await tx
    .updateTable('customers')
    .set({ portal_access: false })
    .where((eb) => eb.and({ id, portal_access: true }))
    .where(sql<boolean>`not exists (select from users where customer_id = ${id} and not is_business_user)`)
    .execute();
}
