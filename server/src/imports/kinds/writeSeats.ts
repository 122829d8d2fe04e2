import type { NumberForms } from '@patchbay/shared-routing';
import type { Tx } from '../../core/database/Database';
import { invalid } from '../../core/http/Problem';
import type { Newcomer } from '../../customers/addCustomers';
import type { NewAddress } from '../../customers/addresses/schemas';
import { createCustomer } from '../../customers/customers';
import { createDevices } from '../../devices/devices';
import { addEntry } from '../../extensions/dialPlan';
import { adoptAccount } from '../../lines/credentials';
import { createLine } from '../../lines/lines';
import { heldNumbers, recordOwnedNumbers } from '../../numbers/owned';
import { plain } from '../tables/headers';
import type { Tools } from '../tables/Importer';
import { compareSeat } from './compareSeat';
import { findPhone, type Phone } from './devices';
import { addressFor } from './knownAddresses';
import { lockOwners } from './owners';

export interface Seat {
  customer_email: string;
  /** What the row calls its customer, without case or punctuation. */
  company: string;
  /** Who to create if no customer has that address. Undefined if the file does not say enough for that. */
  newcomer: Newcomer | undefined;
  name: string;
  number: NumberForms;
  extension: string | undefined;
  phone: (Phone & { port: number }) | undefined;
  address: NewAddress | undefined;
  account: { user_id: string; password: string } | undefined;
}

/** Builds each seat's line by the same functions as the forms. A seat whose number has its line is here already. */
export async function writeSeats(tx: Tx, seats: Seat[], tools: Tools<Seat>): Promise<Seat[]> {
  const { sipVault, pins, note, show } = tools;
  const findOwner = await lockOwners(
    tx,
    seats.map(({ customer_email }) => customer_email),
  );
  const held = await heldNumbers(
    tx,
    seats.map(({ number }) => number.number),
  );
  const newOwners = new Map<string, string>();
  const written: Seat[] = [];

  async function ownerOf(seat: Seat): Promise<string> {
    const known = findOwner(seat.customer_email);
    if (known) return known;
    const key = seat.customer_email.toLowerCase();
    const id = newOwners.get(key) ?? (await addOwner(tx, seat));
    newOwners.set(key, id);
    note(seat, 'No customer has this e-mail address yet, so one is created.');
    if (seat.newcomer) show(seat, describeNewcomer(seat.newcomer));
    return id;
  }

  for (const seat of seats) {
    const customer_id = await ownerOf(seat);
    const otherName = seat.company && (await nameUnless(tx, customer_id, seat.company));
    if (otherName)
      note(seat, `The customer with this e-mail address is ${otherName}, so the line is theirs.`);
    const number = held.get(seat.number.number);
    if (number?.customer_id === customer_id && number.phone_line_id) {
      await compareSeat(tx, seat, { ...number, customer_id, phone_line_id: number.phone_line_id }, tools);
      continue;
    }
    const [primary_number_id = ''] = number
      ? [number.id]
      : await recordOwnedNumbers(tx, [{ ...seat.number, friendly_name: seat.name }], new Date());
    const port_id = seat.phone && (await portFor(tx, seat.phone));
    const id = await createLine(tx, pins, customer_id, {
      // With an extension it goes by that one's name, which follows whoever has the line.
      name: seat.extension ? undefined : seat.name,
      primary_number_id,
      ports: port_id ? [port_id] : [],
      e911address_id: seat.address && (await addressFor(tx, customer_id, seat.address)),
    });
    const { name, extension, account } = seat;
    if (extension)
      await addEntry(tx, customer_id, 'line', { display_name: name, extension, phone_line_id: id });
    if (account) await adoptAccount(tx, sipVault, { id, customer_id, port_id }, account);
    if (!seat.address) note(seat, 'There is no emergency address, so E-911 is not set up.');
    written.push(seat);
  }
  return written;
}

/** The customer's name, unless they go by the one given. */
async function nameUnless(tx: Tx, customerId: string, given: string): Promise<string | undefined> {
  const { first_name, last_name, business_name } = await tx
    .selectFrom('customers')
    .select(['first_name', 'last_name', 'business_name'])
    .where('id', '=', customerId)
    .executeTakeFirstOrThrow();
  const contact = `${first_name} ${last_name}`;
  const names = [business_name ?? '', contact, `${last_name} ${first_name}`];
  return names.map(plain).includes(given) ? undefined : (business_name ?? contact);
}

function describeNewcomer({ profile }: Newcomer): Record<string, string> {
  const { type = 'personal', first_name, last_name, business_name } = profile;
  const contact = `${first_name} ${last_name}`;
  return { new_customer: business_name ?? contact, customer_type: type, contact };
}

async function addOwner(tx: Tx, { newcomer, customer_email }: Seat): Promise<string> {
  if (newcomer) return (await createCustomer(tx, newcomer.profile)).id;
  throw invalid({
    customer_email: `No customer has the address ${customer_email}. Import the customers first, or fill in customer_name.`,
  });
}

async function portFor(tx: Tx, phone: Phone & { port: number }): Promise<string> {
  const device = await findPhone(tx, phone);
  const [device_id = ''] = device
    ? [device.id]
    : await createDevices(tx, { model_id: phone.model.id, macs: [phone.mac] });
  const { id } = await tx
    .selectFrom('ports')
    .select('id')
    .where((eb) => eb.and({ device_id, port_number: phone.port }))
    .executeTakeFirstOrThrow();
  return id;
}
