import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { addCustomers, customersByEmail, type Newcomer } from '../../customers/addCustomers';
import { createAddress, updateAddress } from '../../customers/addresses/addresses';
import { updateCustomer } from '../../customers/customers';
import { inviteHolder } from '../../identity/accountHolder';
import { isSamePlace, showAddress } from '../tables/address';
import type { Tools } from '../tables/Importer';
import { addressesOf } from './knownAddresses';

export interface CustomerRow extends Newcomer {
  profile: Omit<Newcomer['profile'], 'labels' | 'office_rights'>;
  /** What the row itself says, without the reseller's defaults. */
  stated: Partial<Omit<CustomerRow['profile'], 'email'>>;
}

export async function writeCustomers(
  tx: Tx,
  rows: CustomerRow[],
  tools: Tools<CustomerRow>,
): Promise<CustomerRow[]> {
  const known = await customersByEmail(
    tx,
    rows.map(({ profile }) => profile.email),
  );
  const fresh = rows.filter(({ profile }) => !known.has(profile.email));
  const ids = await addCustomers(tx, fresh);
  for (const [index, row] of fresh.entries()) {
    if (!row.profile.portal_access) continue;
    await inviteHolder(tx, { id: ids[index] ?? '', ...row.profile });
    tools.note(row, 'The customer is sent a welcome mail.');
  }

  const rowsById = new Map<string, CustomerRow>();
  for (const row of rows) {
    const [id, ...others] = known.get(row.profile.email) ?? [];
    if (others.length > 0)
      tools.note(row, 'Several customers have this e-mail address, so none is compared or updated.');
    else if (id) rowsById.set(id, row);
  }
  if (rowsById.size > 0) await compare(tx, rowsById, tools);
  return fresh;
}

async function compare(
  tx: Tx,
  rows: Map<string, CustomerRow>,
  { shouldUpdate }: Tools<CustomerRow>,
): Promise<void> {
  const ids = [...rows.keys()];
  const customers = await tx
    .selectFrom('customers')
    .select(['id', 'first_name', 'last_name', 'type', 'business_name', 'phone', 'phone_extension'])
    .select(['currency', 'language', 'timezone', 'status', 'portal_access'])
    .where(sql<boolean>`id = any(${ids}::uuid[])`)
    // In the order in which a billing run takes them.
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  const addresses = await addressesOf(tx, ids);

  for (const [customer_id, row] of rows) {
    const stored = customers.find(({ id }) => id === customer_id);
    const stated = { ...row.stated };
    // An empty cell clears nothing, but another number does not inherit the extension.
    if (stored && stated.phone === stored.phone) stated.phone_extension ??= stored.phone_extension;
    // To set a status again would take a suspension out of billing's hands.
    const { status, ...others } = stated;
    if (shouldUpdate(row, stated, stored ?? {}))
      await updateCustomer(tx, customer_id, status === stored?.status ? others : stated);

    const { address } = row;
    const own = addresses.filter((known) => known.customer_id === customer_id);
    const present = own.find(({ is_default }) => is_default);
    const same = address && own.find((known) => isSamePlace(known, address));
    if (!address || same?.is_default) continue;
    if (!shouldUpdate(row, { address: showAddress(address) }, { address: showAddress(present) })) continue;
    // The old address stays, since responders may be sent to it.
    if (same) await updateAddress(tx, { customer_id, address_id: same.id }, { default: true });
    else await createAddress(tx, customer_id, { ...address, default: true });
  }
}
