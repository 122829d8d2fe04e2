import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { inviteHolder } from '../identity/accountHolder';
import type { NewAddress } from './addresses/schemas';
import { explainViolation } from './customers';
import type { NewCustomer } from './schemas';

export interface Newcomer {
  profile: Omit<NewCustomer, 'labels'> & { portal_access: boolean };
  /** Already checked as a default address. */
  address?: Omit<NewAddress, 'default'>;
}

/** Creates many customers in a few statements. Those with portal access are welcomed, but staff get no mail. */
export async function addCustomers(tx: Tx, newcomers: Newcomer[]): Promise<void> {
  if (newcomers.length === 0) return;
  const added = newcomers.map((newcomer) => ({ ...newcomer, id: randomUUID() }));
  await tx
    .insertInto('customers')
    .values(added.map(({ id, profile }) => ({ id, ...profile })))
    .execute()
    .catch(explainViolation);

  const addresses = added.flatMap(({ id, profile: { first_name, last_name, business_name }, address }) =>
    address ? [{ first_name, last_name, business_name, ...address, customer_id: id, is_default: true }] : [],
  );
  if (addresses.length > 0) await tx.insertInto('addresses').values(addresses).execute();
  for (const { id, profile } of added) if (profile.portal_access) await inviteHolder(tx, { id, ...profile });
}

/** The ids of the customers at each of these addresses, whatever its case. Several customers may share one. */
export async function customersByEmail(tx: Tx, emails: string[]): Promise<Map<string, string[]>> {
  const { rows } = await sql<{ email: string; ids: string[] }>`
    select wanted as email, array_agg(id::text) as ids
      from unnest(${[...new Set(emails)]}::text[]) as wanted join customers on lower(email) = lower(wanted)
     where status <> 'deleted' group by 1`.execute(tx);
  return new Map(rows.map(({ email, ids }) => [email, ids]));
}
