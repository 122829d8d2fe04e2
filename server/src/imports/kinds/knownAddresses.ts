import { sql, type Selectable } from 'kysely';
import type { Tx } from '../../core/database/Database';
import type { Addresses } from '../../core/database/tables.generated';
import { createAddress } from '../../customers/addresses/addresses';
import type { NewAddress } from '../../customers/addresses/schemas';
import { isSamePlace } from '../tables/address';

export function addressesOf(tx: Tx, customerIds: string[]): Promise<Selectable<Addresses>[]> {
  return tx
    .selectFrom('addresses')
    .selectAll()
    .where(sql<boolean>`customer_id = any(${customerIds}::uuid[])`)
    .where('status', '<>', 'deleted')
    .execute();
}

/** Seats in one office share one address. */
export async function addressFor(tx: Tx, customerId: string, address: NewAddress): Promise<string> {
  const same = (await addressesOf(tx, [customerId])).find((known) => isSamePlace(known, address));
  return (same ?? (await createAddress(tx, customerId, address))).id;
}
