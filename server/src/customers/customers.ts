import { sql, type Selectable } from 'kysely';
import type { Static } from 'typebox';
import type { Db, Tx } from '../core/database/Database';
import type { Customers } from '../core/database/tables.generated';
import { conflict, notFound, type Problem } from '../core/http/Problem';
import { finder } from '../core/finder';
import { count, get } from '../core/list/read';
import type { Row } from '../core/list/resource';
import { inviteHolder } from '../identity/accountHolder';
import { notify } from '../identity/partner/notifications';
import { addCustomers, explainViolation } from './addCustomers';
import { checkMayReaddress, followCustomer } from './portalAccess';
import { customers } from './resource';
import type { CustomerChanges, CustomerStats, NewCustomer } from './schemas';
import { trimmed } from './trimmed';

const weekMs = 7 * 24 * 3_600_000;

/** Creates a customer and, with portal access, the user who signs in for them, who is sent a welcome. */
export async function enrolCustomer(tx: Tx, profile: NewCustomer): Promise<Row<typeof customers>> {
  const customer = await createCustomer(tx, profile);
  if (customer.portal_access) await inviteHolder(tx, customer);
  await notify(tx, 'new_customer', {
    en: {
      subject: `New customer: ${customer.display_name}`,
      text: `${customer.display_name} (${customer.email}) was added, with account number ${customer.account_number}.`,
    },
    es: {
      subject: `Cliente nuevo: ${customer.display_name}`,
      text: `Se agregó a ${customer.display_name} (${customer.email}), con el número de cuenta ${customer.account_number}.`,
    },
    path: `/customer/${customer.id}`,
  });
  return customer;
}

/** Writes the record alone, and sends nothing. With portal access, the caller must add the user. */
export async function createCustomer(tx: Tx, profile: NewCustomer): Promise<Row<typeof customers>> {
  const [id = ''] = await addCustomers(tx, [{ profile }]);
  return get(tx, customers, id);
}

export async function updateCustomer(
  tx: Tx,
  id: string,
  { labels, ...changes }: CustomerChanges,
): Promise<Row<typeof customers>> {
  const before = await lockCustomer(tx, id);
  if (changes.email && changes.email.toLowerCase() !== before.email.toLowerCase())
    await checkMayReaddress(tx);
  if (changes.currency && changes.currency !== before.currency) {
    await refuseWhileSubscribed(tx, id);
    const { owed } = await tx
      .selectNoFrom(sql<number>`amount_owed(${id}, ${before.currency})`.as('owed'))
      .executeTakeFirstOrThrow();
    if (owed !== 0)
      throw conflict("Settle the customer's invoices and credit before changing the currency.", 'currency');
  }
  await tx
    .updateTable('customers')
    .set({
      // Naming the id keeps the statement valid when nothing else is given.
      id,
      ...(changes.type === 'personal' && { business_name: null }),
      ...trimmed(changes),
      labels: labels && JSON.stringify(labels),
    })
    .where('id', '=', id)
    .execute()
    .catch(explainViolation);
  const after = await get(tx, customers, id);
  await followCustomer(tx, before, after);
  return after;
}

/** A subscription's prices are in the currency that it was sold in. */
async function refuseWhileSubscribed(tx: Tx, id: string): Promise<void> {
  const running = await tx
    .selectFrom('current_subscriptions')
    .select('id')
    .where('customer_id', '=', id)
    .where('status', '<>', 'cancelled')
    .executeTakeFirst();
  if (running)
    throw conflict("Cancel the customer's subscriptions before changing the currency.", 'currency');
}

/** The last step of deleting a customer, once nothing is theirs any more. */
export async function markDeleted(tx: Tx, id: string): Promise<void> {
  await tx.updateTable('customers').set({ status: 'deleted' }).where('id', '=', id).execute();
}

/** Holds a customer who may be deleted. */
export function lockAnyCustomer(tx: Tx, id: string): Promise<Selectable<Customers>> {
  return tx
    .selectFrom('customers')
    .selectAll()
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => notFound(customers.noun));
}

/** Holds a customer until the transaction ends, so that changes to what it owns happen one at a time. */
export function lockCustomer(
  tx: Tx,
  id: string,
  missing: () => Problem = () => notFound(customers.noun),
): Promise<Selectable<Customers>> {
  return tx
    .selectFrom('customers')
    .selectAll()
    .where('id', '=', id)
    .where('status', '<>', 'deleted')
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(missing);
}

/** The same for several, in one order. It returns a way to find each. */
export async function lockCustomers(
  tx: Tx,
  ids: string[],
  missing: () => Problem = () => notFound(customers.noun),
): Promise<(id: string) => Selectable<Customers>> {
  const wanted = [...new Set(ids)];
  const locked = await tx
    .selectFrom('customers')
    .selectAll()
    .where(sql<boolean>`id = any(${wanted}::uuid[])`)
    .where('status', '<>', 'deleted')
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  if (locked.length < wanted.length) throw missing();
  return finder(locked, missing);
}

export function customerStats(db: Db, now: Date): Promise<Static<typeof CustomerStats>> {
  return count(db, customers, {
    total_customers: {},
    total_active: { status: 'enabled' },
    added_this_week: { created_at: `after:${new Date(now.getTime() - weekMs).toISOString()}` },
    total_business: { type: 'business' },
    total_personal: { type: 'personal' },
    total_disabled: { status: 'disabled' },
    suspended: { status: 'suspended' },
    active_business: { type: 'business', status: 'enabled' },
    active_personal: { type: 'personal', status: 'enabled' },
    suspended_personal: { type: 'personal', status: 'suspended' },
  });
}
