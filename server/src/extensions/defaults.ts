import type { Tx } from '../core/database/Database';
import { get } from '../core/list/read';
import { lockCustomer } from '../customers/customers';
import { customers } from '../customers/resource';
import type { Defaults } from './schemas';

const unchanged: Defaults = { ring_strategy: 'all', ring_timeout: 20, trunk_call_paths: 1 };

export async function readDefaults(tx: Tx, customerId: string): Promise<Defaults> {
  await get(tx, customers, customerId);
  const stored = await tx
    .selectFrom('business_defaults')
    .select(['ring_strategy', 'ring_timeout', 'trunk_call_paths'])
    .where('id', '=', customerId)
    .executeTakeFirst();
  return stored ?? unchanged;
}

export async function changeDefaults(tx: Tx, id: string, changes: Partial<Defaults>): Promise<Defaults> {
  await lockCustomer(tx, id);
  const defaults = { ...(await readDefaults(tx, id)), ...changes };
  await tx
    .insertInto('business_defaults')
    .values({ id, customer_id: id, ...defaults })
    .onConflict((existing) => existing.column('id').doUpdateSet(defaults))
    .execute();
  return defaults;
}
