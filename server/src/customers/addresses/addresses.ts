// Each change holds the customer's lock, which keeps "one default" and "not while E-911 uses it" true when
// two people act at once.
import { randomUUID } from 'node:crypto';
import { isPoBox } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { finder } from '../../core/finder';
import { conflict, invalid, notFound, type Problem } from '../../core/http/Problem';
import { get } from '../../core/list/read';
import type { Row } from '../../core/list/resource';
import { lockCustomer, lockCustomers } from '../customers';
import { trimmed } from '../trimmed';
import { checkAddress, poBoxForE911 } from './checkAddress';
import { inFull } from './inFull';
import { addresses } from './resource';
import type { AddressChanges, NewAddress, PostalAddress } from './schemas';

export interface AddressKey {
  customer_id: string;
  address_id: string;
}

export async function getAddress(
  tx: Tx,
  { customer_id, address_id }: AddressKey,
): Promise<Row<typeof addresses>> {
  const address = await get(tx, addresses, address_id);
  if (address.customer_id !== customer_id || address.status === 'deleted') throw notFound(addresses.noun);
  return address;
}

export async function createAddress(
  tx: Tx,
  customer_id: string,
  address: NewAddress,
): Promise<Row<typeof addresses>> {
  const [id = ''] = await addAddresses(tx, [{ ...address, customer_id }]);
  return get(tx, addresses, id);
}

/** The id of the customer's address at this place, in their own name. It is added if they have none, and no other is changed. */
export async function addressAt(tx: Tx, customer_id: string, place: PostalAddress): Promise<string> {
  const { first_name, last_name, business_name } = await lockCustomer(tx, customer_id);
  const wanted = { ...inFull(place), customer_id, first_name, last_name, business_name };
  const known = await tx
    .selectFrom('addresses')
    .select('id')
    .where(({ and }) => and(wanted))
    .where('status', '<>', 'deleted')
    .orderBy('created_at')
    .executeTakeFirst();
  return known?.id ?? (await createAddress(tx, customer_id, place)).id;
}

/** Returns their ids, in the same order. A customer's first address becomes the default. */
export async function addAddresses(
  tx: Tx,
  given: (NewAddress & { customer_id: string; id?: string })[],
): Promise<string[]> {
  if (given.length === 0) return [];
  const customerIds = given.map(({ customer_id }) => customer_id);
  const customerOf = await lockCustomers(tx, customerIds);
  const present = (await addressesOf(tx, ...customerIds)).filter(({ is_default }) => is_default);
  const defaults = new Map(present.map(({ customer_id, id }) => [customer_id, id]));

  const added = given.map((address) => {
    const { default: askedFor = false, ...fields } = trimmed(address);
    const { id: customer_id, first_name, last_name, business_name } = customerOf(address.customer_id);
    const [id, isDefault] = [address.id ?? randomUUID(), askedFor || !defaults.has(customer_id)];
    checkAddress(fields, { isDefault, servesE911: false });
    if (isDefault) defaults.set(customer_id, id);
    return { first_name, last_name, business_name, ...fields, id, customer_id };
  });
  for (const { id, customer_id } of present)
    if (defaults.get(customer_id) !== id) await clearDefault(tx, customer_id);
  await tx
    .insertInto('addresses')
    .values(
      added.map((address) => ({ ...address, is_default: defaults.get(address.customer_id) === address.id })),
    )
    .execute();
  return added.map(({ id }) => id);
}

export async function updateAddress(
  tx: Tx,
  key: AddressKey,
  given: AddressChanges,
): Promise<{ before: Row<typeof addresses>; after: Row<typeof addresses> }> {
  const { default: askedFor, ...changes } = trimmed(given);
  await lockCustomer(tx, key.customer_id);
  const before = await getAddress(tx, key);
  const isDefault = askedFor ?? before.default;
  if (before.default && !isDefault) throw invalid({ default: 'Make another address the default instead.' });
  checkAddress({ ...before, ...changes }, { isDefault, servesE911: (await e911Numbers(tx, key)).length > 0 });

  if (isDefault && !before.default) await clearDefault(tx, key.customer_id);
  await tx
    .updateTable('addresses')
    .set({ ...changes, is_default: isDefault })
    .where('id', '=', before.id)
    .execute();
  return { before, after: await get(tx, addresses, before.id) };
}

/** Deleting the default promotes the oldest street address that remains. */
export async function deleteAddress(tx: Tx, key: AddressKey): Promise<void> {
  await lockCustomer(tx, key.customer_id);
  const address = await getAddress(tx, key);
  const numbers = await e911Numbers(tx, key);
  if (numbers.length > 0) {
    throw conflict(`This is the E-911 address of ${numbers.join(', ')}. Choose another one there first.`);
  }

  await tx
    .updateTable('addresses')
    .set({ status: 'deleted', is_default: false })
    .where('id', '=', address.id)
    .execute();
  const heir = address.default && (await addressesOf(tx, key.customer_id)).find((other) => !isPoBox(other));
  if (heir) await tx.updateTable('addresses').set({ is_default: true }).where('id', '=', heir.id).execute();
}

/** For a customer who is being deleted, and whose numbers no longer use any. */
export async function deleteCustomerAddresses(tx: Tx, customerId: string): Promise<void> {
  await tx
    .updateTable('addresses')
    .set({ status: 'deleted', is_default: false })
    .where('customer_id', '=', customerId)
    .execute();
}

/** Refuses, as `e911address_id`, anything but one of the customer's street addresses. Hold the customer's lock. */
export async function checkE911Address(tx: Tx, ...keys: AddressKey[]): Promise<void> {
  const foreign = (): Problem => invalid({ e911address_id: "Must be one of this customer's addresses." });
  const addressOf = finder(await addressesOf(tx, ...keys.map(({ customer_id }) => customer_id)), foreign);
  for (const { customer_id, address_id } of keys) {
    const address = addressOf(address_id);
    if (address.customer_id !== customer_id.toLowerCase()) throw foreign();
    if (isPoBox(address)) throw invalid({ e911address_id: poBoxForE911 });
  }
}

function addressesOf(tx: Tx, ...customerIds: string[]) {
  return tx
    .selectFrom('addresses')
    .select(['id', 'customer_id', 'is_default', 'street_num', 'street_name'])
    .where(sql<boolean>`customer_id = any(${[...new Set(customerIds)]}::uuid[])`)
    .where('status', '<>', 'deleted')
    .orderBy('created_at')
    .execute();
}

async function clearDefault(tx: Tx, customerId: string): Promise<void> {
  await tx
    .updateTable('addresses')
    .set({ is_default: false })
    .where('customer_id', '=', customerId)
    .where('is_default', '=', true)
    .execute();
}

async function e911Numbers(tx: Tx, { customer_id, address_id }: AddressKey): Promise<string[]> {
  const numbers = await tx
    .selectFrom('phone_numbers')
    .select('number_display')
    .where('customer_id', '=', customer_id)
    // A number returns to its fallback if the carrier does not carry out a customer's change.
    .where((eb) => eb.or({ e911address_id: address_id, e911_fallback_id: address_id }))
    .orderBy('number')
    .execute();
  return numbers.map(({ number_display }) => number_display);
}
