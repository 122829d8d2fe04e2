import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { explain } from '../core/database/violations';
import { conflict, invalid } from '../core/http/Problem';
import type { NewAddress } from './addresses/schemas';
import type { NewCustomer } from './schemas';
import { trimmed } from './trimmed';

export const explainViolation = explain({
  one_customer_per_external_id: () => conflict('Another customer has this external ID.', 'external_id'),
  only_a_business_has_a_business_name: () =>
    invalid({ business_name: 'Only a business has a business name.' }),
});

export interface Newcomer {
  profile: NewCustomer;
  /** Already checked as a default address. */
  address?: Omit<NewAddress, 'default'>;
}

/** Writes the records alone, sends nothing, and returns their ids. With portal access, the caller must add the user. */
export async function addCustomers(tx: Tx, newcomers: Newcomer[]): Promise<string[]> {
  if (newcomers.length === 0) return [];
  const added = newcomers.map(({ profile, address }) => ({
    id: randomUUID(),
    profile: trimmed(profile),
    address,
  }));
  await tx
    .insertInto('customers')
    .values(
      added.map(({ id, profile }) => ({
        id,
        ...profile,
        labels: profile.labels && JSON.stringify(profile.labels),
      })),
    )
    .execute()
    .catch(explainViolation);

  const addresses = added.flatMap(({ id, profile: { first_name, last_name, business_name }, address }) =>
    address ? [{ first_name, last_name, business_name, ...address, customer_id: id, is_default: true }] : [],
  );
  if (addresses.length > 0) await tx.insertInto('addresses').values(addresses).execute();
  return added.map(({ id }) => id);
}

/** The ids of the customers at each of these addresses, whatever its case. Several customers may share one. */
export async function customersByEmail(tx: Tx, emails: string[]): Promise<Map<string, string[]>> {
  const { rows } = await sql<{ email: string; ids: string[] }>`
    select wanted as email, array_agg(id::text) as ids
      from unnest(${[...new Set(emails)]}::text[]) as wanted join customers on lower(email) = lower(wanted)
     where status <> 'deleted' group by 1`.execute(tx);
  return new Map(rows.map(({ email, ids }) => [email, ids]));
}
