import type { NumberForms } from '@patchbay/shared-routing';
import { sql } from 'kysely';
import { addBusinessUser } from '../../business/users';
import type { Tx } from '../../core/database/Database';
import type { Newcomer } from '../../customers/addCustomers';
import type { NewAddress } from '../../customers/addresses/schemas';
import { addDevices } from '../../devices/devices';
import { addEntries } from '../../extensions/dialPlan';
import { adoptAccounts } from '../../lines/credentials';
import { createLines } from '../../lines/lines';
import { heldNumbers, recordOwnedNumbers } from '../../numbers/owned';
import type { Tools } from '../tables/Importer';
import { compareSeats, type SeatInUse } from './compareSeats';
import { findPhones, type Phone } from './devices';
import { addressIdsFor } from './knownAddresses';
import { ownersOfSeats } from './seatOwners';

export interface Seat {
  customer_email: string;
  /** What the row calls its customer, without case or punctuation. */
  company: string;
  /** Who to create if no customer has that address. Undefined if the file does not say enough for that. */
  newcomer: Newcomer | undefined;
  /** Whether it is the file's first row for its customer. */
  isFirst: boolean;
  name: string;
  /** A seat that has an extension may do without. */
  number: NumberForms | undefined;
  extension: string | undefined;
  phone: (Phone & { port: number }) | undefined;
  address: NewAddress | undefined;
  account: { user_id: string; password: string } | undefined;
  user: { email: string; first_name: string; last_name: string } | undefined;
}

interface NewSeat extends Seat {
  customer_id: string;
  /** Of its number, if that is here already. */
  number_id: string | undefined;
}

/** Builds the seats' lines by the same functions as the forms. A seat whose number, or else extension, has its line is here already. */
export async function writeSeats(tx: Tx, seats: Seat[], tools: Tools<Seat>): Promise<Seat[]> {
  const ownerOf = await ownersOfSeats(tx, seats, tools);
  const held = await heldNumbers(
    tx,
    seats.flatMap(({ number }) => number?.number ?? []),
  );
  const lineAt = await linesAtExtensions(tx, seats.filter(({ number }) => !number).map(ownerOf));
  const [inUse, fresh]: [SeatInUse[], Map<Seat, NewSeat>] = [[], new Map()];
  for (const seat of seats) {
    const [customer_id, number] = [ownerOf(seat), held.get(seat.number?.number ?? '')];
    const line_id = seat.number
      ? number?.customer_id === customer_id && number.phone_line_id
      : lineAt.get(`${customer_id} ${seat.extension}`);
    if (line_id) {
      inUse.push({ seat, number, customer_id, line_id });
      continue;
    }
    fresh.set(seat, { ...seat, customer_id, number_id: number?.id });
    if (!seat.number)
      tools.note(seat, 'It has no number, so put its extension at a location that has an emergency number.');
    else if (!seat.address) tools.note(seat, 'There is no emergency address, so E-911 is not set up.');
  }
  await compareSeats(tx, inUse, tools);
  if (fresh.size > 0) await addSeats(tx, [...fresh.values()], tools);
  return [...fresh.keys()];
}

/** By customer and extension. */
async function linesAtExtensions(tx: Tx, customerIds: string[]): Promise<Map<string, string | null>> {
  const entries = await tx
    .selectFrom('extensions')
    .select(['customer_id', 'extension', 'phone_line_id'])
    .where(sql<boolean>`customer_id = any(${[...new Set(customerIds)]}::uuid[])`)
    .execute();
  return new Map(
    entries.map(({ customer_id, extension, phone_line_id }) => [
      `${customer_id} ${extension}`,
      phone_line_id,
    ]),
  );
}

async function addSeats(tx: Tx, seats: NewSeat[], { pins, sipVault }: Tools<Seat>): Promise<void> {
  const numberOf = await numbersFor(tx, seats);
  const portOf = await portsFor(tx, seats);
  const addressIds = await addressIdsFor(tx, seats.filter(hasAddress));
  const ids = await createLines(
    tx,
    pins,
    seats.map((seat) => ({
      customer_id: seat.customer_id,
      // With an extension it goes by that one's name, which follows whoever has the line.
      name: seat.extension ? undefined : seat.name,
      primary_number_id: numberOf(seat),
      ports: [portOf(seat) ?? []].flat(),
      e911address_id: hasAddress(seat) ? addressIds.get(seat) : undefined,
    })),
  );
  const lines = seats.map((seat, index) => ({ ...seat, id: ids[index] ?? '', port_id: portOf(seat) }));
  await addEntries(
    tx,
    'line',
    lines.flatMap(({ id, customer_id, name, extension }) =>
      extension ? { customer_id, extension, display_name: name, phone_line_id: id } : [],
    ),
  );
  await adoptAccounts(
    tx,
    sipVault,
    lines.flatMap(({ id, customer_id, port_id, account }) =>
      account ? { id, customer_id, port_id, ...account } : [],
    ),
  );
  for (const { id, customer_id, extension, user } of lines)
    if (user && extension)
      await addBusinessUser(tx, pins, customer_id, { ...user, extension, phone_line_id: id });
}

function hasAddress(seat: NewSeat): seat is NewSeat & { address: NewAddress } {
  return seat.address !== undefined && seat.number !== undefined;
}

/** Records the numbers that are new, and returns a way to find the id of each seat's. */
async function numbersFor(tx: Tx, seats: NewSeat[]): Promise<(seat: NewSeat) => string | null> {
  const lacking = seats.filter(
    (seat): seat is NewSeat & { number: NumberForms } => !seat.number_id && seat.number !== undefined,
  );
  const numbers = lacking.map(({ number, name, customer_id }) => ({
    ...number,
    friendly_name: name,
    customer_id,
  }));
  const ids = await recordOwnedNumbers(tx, numbers, new Date());
  const recorded = new Map<NewSeat, string | undefined>(lacking.map((seat, index) => [seat, ids[index]]));
  return (seat) => seat.number_id ?? recorded.get(seat) ?? null;
}

/** Adds the phones that are new, and returns a way to find the id of each seat's port. */
async function portsFor(tx: Tx, seats: NewSeat[]): Promise<(seat: Seat) => string | undefined> {
  const phones = seats.flatMap(({ phone, customer_id }) => (phone ? { ...phone, customer_id } : []));
  const known = await findPhones(tx, phones);
  const fresh = new Map(phones.filter(({ mac }) => !known.has(mac)).map((phone) => [phone.mac, phone]));
  const added = await addDevices(
    tx,
    [...fresh.values()].map(({ mac, model, customer_id }) => ({ mac, model_id: model.id, customer_id })),
  );
  const ports = await tx
    .selectFrom('ports')
    .innerJoin('devices', 'devices.id', 'device_id')
    .select(['ports.id', 'mac', 'port_number'])
    .where(sql<boolean>`devices.id = any(${[...added, ...[...known.values()].map(({ id }) => id)]}::uuid[])`)
    .where('port_number', 'in', [...new Set([1, ...phones.map(({ port }) => port)])])
    .execute();
  const ids = new Map(ports.map(({ id, mac, port_number }) => [`${mac} ${port_number}`, id]));
  return ({ phone }) => phone && ids.get(`${phone.mac} ${phone.port}`);
}
