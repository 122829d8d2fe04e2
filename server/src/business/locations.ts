import { sql } from 'kysely';
import type { Static } from 'typebox';
import type { Tx } from '../core/database/Database';
import { explain } from '../core/database/violations';
import { conflict, invalid } from '../core/http/Problem';
import { get } from '../core/list/read';
import { lockCustomer } from '../customers/customers';
import { customers } from '../customers/resource';
import { placeEntries } from '../extensions/dialPlan';
import { giveNumbers } from './locationNumbers';
import { lockOwned, type OwnedKey } from './lockOwned';
import { locations } from './resources';
import type { LocationChanges, LocationStats, NewLocation } from './schemas';

const explainViolation = explain({
  one_location_per_name: () => conflict('This customer already has a location of this name.', 'name'),
});

/** Returns its id. */
export async function addLocation(tx: Tx, customer_id: string, location: NewLocation): Promise<string> {
  await lockCustomer(tx, customer_id);
  const { name, timezone, address_id, extension_ids = [] } = location;
  await checkAddress(tx, customer_id, address_id);
  const { id } = await tx
    .insertInto('locations')
    .values({ customer_id, name: name.trim(), timezone, address_id })
    .returning('id')
    .executeTakeFirstOrThrow()
    .catch(explainViolation);
  await giveNumbers(tx, { customer_id, id }, location);
  await assign(tx, { customer_id, id }, extension_ids);
  return id;
}

export async function changeLocation(tx: Tx, key: OwnedKey, changes: LocationChanges): Promise<void> {
  const before = await lockOwned(tx, locations, key);
  const { name, timezone, address_id, extension_ids } = { ...before, ...changes };
  await checkAddress(tx, key.customer_id, address_id);
  await tx
    .updateTable('locations')
    .set({ name: name.trim(), timezone, address_id })
    .where('id', '=', key.id)
    .execute()
    .catch(explainViolation);
  await giveNumbers(tx, key, { ...before, ...changes }, before);

  const leaving = before.extension_ids.filter((id) => !extension_ids.includes(id));
  const arriving = extension_ids.filter((id) => !before.extension_ids.includes(id));
  await placeEntries(tx, key.customer_id, leaving, null);
  await assign(tx, key, arriving);
}

/** Its extensions stay, at no location. */
export async function deleteLocation(tx: Tx, key: OwnedKey): Promise<void> {
  await lockOwned(tx, locations, key);
  await tx.deleteFrom('locations').where('id', '=', key.id).execute();
}

export async function locationStats(tx: Tx, customerId: string): Promise<Static<typeof LocationStats>> {
  await get(tx, customers, customerId);
  return tx
    .selectFrom('extensions')
    .select([
      sql<number>`(select count(*)::int from locations where customer_id = ${customerId})`.as(
        'total_locations',
      ),
      sql<number>`count(location_id)::int`.as('total_assigned'),
      sql<number>`(count(*) - count(location_id))::int`.as('total_unassigned'),
    ])
    .where('customer_id', '=', customerId)
    .executeTakeFirstOrThrow();
}

async function checkAddress(tx: Tx, customer_id: string, id: string | null | undefined): Promise<void> {
  if (!id) return;
  await tx
    .selectFrom('addresses')
    .select('id')
    .where((eb) => eb.and({ id, customer_id, status: 'enabled' }))
    .executeTakeFirstOrThrow(() => invalid({ address_id: "Must be one of this customer's addresses." }));
}

async function assign(tx: Tx, { customer_id, id }: OwnedKey, extensionIds: string[]): Promise<void> {
  if ((await placeEntries(tx, customer_id, extensionIds, id)) < extensionIds.length)
    throw invalid({ extension_ids: "Each must be one of this customer's extensions." });
}
