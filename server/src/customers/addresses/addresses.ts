// Each change holds the customer's lock, which keeps "one default" and "not while E-911 uses it" true when
// two people act at once.
import { isPoBox } from '@patchbay/shared-api/rules';
import type { Tx } from '../../core/database/Database';
import { conflict, invalid, notFound } from '../../core/http/Problem';
import { get } from '../../core/list/read';
import type { Row } from '../../core/list/resource';
import { lockCustomer } from '../customers';
import { trimmed } from '../trimmed';
import { checkAddress, poBoxForE911 } from './checkAddress';
import { addresses } from './resource';
import type { AddressChanges, NewAddress } from './schemas';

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

/** A customer's first address becomes the default. */
export async function createAddress(
  tx: Tx,
  customer_id: string,
  address: NewAddress,
): Promise<Row<typeof addresses>> {
  const { default: askedFor = false, ...fields } = trimmed(address);
  const { first_name, last_name, business_name } = await lockCustomer(tx, customer_id);
  const hadDefault = (await addressesOf(tx, customer_id)).some(({ is_default }) => is_default);
  const isDefault = askedFor || !hadDefault;
  checkAddress(fields, { isDefault, servesE911: false });

  if (isDefault && hadDefault) await clearDefault(tx, customer_id);
  const { id } = await tx
    .insertInto('addresses')
    .values({ first_name, last_name, business_name, ...fields, customer_id, is_default: isDefault })
    .returning('id')
    .executeTakeFirstOrThrow();
  return get(tx, addresses, id);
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
export async function checkE911Address(tx: Tx, { customer_id, address_id }: AddressKey): Promise<void> {
  const address = (await addressesOf(tx, customer_id)).find(({ id }) => id === address_id);
  if (!address) throw invalid({ e911address_id: "Must be one of this customer's addresses." });
  if (isPoBox(address)) throw invalid({ e911address_id: poBoxForE911 });
}

function addressesOf(tx: Tx, customerId: string) {
  return tx
    .selectFrom('addresses')
    .select(['id', 'is_default', 'street_num', 'street_name'])
    .where('customer_id', '=', customerId)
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
    .where('e911address_id', '=', address_id)
    .orderBy('number')
    .execute();
  return numbers.map(({ number_display }) => number_display);
}
