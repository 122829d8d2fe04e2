import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';

/** Holds customers, deleted ones too, so that their invoices and payments change one transaction at a time. */
export async function lockAccounts(tx: Tx, customerIds: string[]): Promise<void> {
  await tx
    .selectFrom('customers')
    .select('id')
    .where(sql<boolean>`id = any (${customerIds}::uuid[])`)
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
}
