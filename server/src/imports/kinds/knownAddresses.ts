import { randomUUID } from 'node:crypto';
import { sql, type Selectable } from 'kysely';
import type { Tx } from '../../core/database/Database';
import type { Addresses } from '../../core/database/tables.generated';
import { groupBy } from '../../core/groupBy';
import { addAddresses } from '../../customers/addresses/addresses';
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

type KnownAddress = Parameters<typeof isSamePlace>[0] & { id: string; customer_id: string };

interface Place {
  customer_id: string;
  address: NewAddress;
}

/** The id of each customer's address at that place, which is added if need be. So seats in one office share one. */
export async function addressIdsFor<Given extends Place>(
  tx: Tx,
  places: Given[],
): Promise<Map<Given, string>> {
  const stored = await addressesOf(
    tx,
    places.map(({ customer_id }) => customer_id),
  );
  const known = groupBy<KnownAddress>(stored, ({ customer_id }) => customer_id);
  const fresh: (NewAddress & KnownAddress)[] = [];
  function idFor({ customer_id, address }: Place): string {
    const own = known.get(customer_id) ?? [];
    const same = own.find((other) => isSamePlace(other, address));
    if (same) return same.id;
    const added = { ...address, id: randomUUID(), customer_id };
    known.set(customer_id, [...own, added]);
    fresh.push(added);
    return added.id;
  }
  const ids = new Map(places.map((place) => [place, idFor(place)]));
  await addAddresses(tx, fresh);
  return ids;
}
