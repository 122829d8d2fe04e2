import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { invalid } from '../../core/http/Problem';
import { addCustomers, type Newcomer } from '../../customers/addCustomers';
import { plain } from '../tables/headers';
import type { Tools } from '../tables/Importer';
import { lockOwners } from './owners';
import type { Seat } from './writeSeats';

/** Locks the seats' customers, creates those who are missing, and returns a way to find each seat's. */
export async function ownersOfSeats(
  tx: Tx,
  seats: Seat[],
  tools: Tools<Seat>,
): Promise<(seat: Seat) => string> {
  const findOwner = await lockOwners(
    tx,
    seats.map(({ customer_email }) => customer_email),
  );
  const newcomers = new Map<string, Newcomer>();
  for (const seat of seats.filter(({ customer_email }) => !findOwner(customer_email))) {
    const { customer_email, newcomer } = seat;
    if (!newcomer)
      throw invalid({
        customer_email: `No customer has the address ${customer_email}. Import the customers first, or fill in customer_name.`,
      });
    newcomers.set(customer_email.toLowerCase(), newcomer);
    if (!seat.isFirst) continue;
    tools.note(seat, 'No customer has this e-mail address yet, so one is created.');
    tools.show(seat, describeNewcomer(newcomer));
  }
  const ids = await addCustomers(tx, [...newcomers.values()]);
  const added = new Map([...newcomers.keys()].map((email, index) => [email, ids[index]]));
  const ownerOf = ({ customer_email }: Seat): string =>
    findOwner(customer_email) ?? added.get(customer_email.toLowerCase()) ?? '';

  await noteOtherNames(
    tx,
    seats.filter(({ company }) => company),
    ownerOf,
    tools,
  );
  return ownerOf;
}

async function noteOtherNames(
  tx: Tx,
  seats: Seat[],
  ownerOf: (seat: Seat) => string,
  { note }: Tools<Seat>,
): Promise<void> {
  const customers = await tx
    .selectFrom('customers')
    .select(['id', 'first_name', 'last_name', 'business_name', 'display_name'])
    .where(sql<boolean>`id = any(${seats.map(ownerOf)}::uuid[])`)
    .execute();
  const byId = new Map(customers.map((customer) => [customer.id, customer]));
  for (const seat of seats) {
    const customer = byId.get(ownerOf(seat));
    if (!customer) continue;
    const { first_name, last_name, business_name, display_name } = customer;
    const names = [business_name ?? '', `${first_name} ${last_name}`, `${last_name} ${first_name}`];
    if (!names.map(plain).includes(seat.company))
      note(seat, `The customer with this e-mail address is ${display_name}, so the line is theirs.`);
  }
}

function describeNewcomer({ profile }: Newcomer): Record<string, string> {
  const { type = 'personal', first_name, last_name, business_name } = profile;
  const contact = `${first_name} ${last_name}`;
  return { new_customer: business_name ?? contact, customer_type: type, contact };
}
