// A setting's way out, between the API and the database. A request names it in full, or by what a phone would dial.
import { isDeepStrictEqual } from 'node:util';
import { isExtension, keysOf, type Permissions } from '@patchbay/shared-routing';
import { sql, type RawBuilder } from 'kysely';
import type { Tx } from '../core/database/Database';
import { hasPermission } from '../core/database/scope';
import { invalid } from '../core/http/Problem';
import type { Destination } from './schema';
import { checkDialable, storedNumber } from './dialable';

/** Whose setting it is: a line's, or without an id a customer's. */
export interface Owner extends Permissions {
  id?: string;
  customer_id: string;
}

/** Both ways in which the API has one. */
export interface Naming {
  destination?: Destination | null;
  dialed?: string | null;
}

/** What a request means. It may send both ways back as it read them, so the one that differs counts. */
export async function destinationMeant(
  tx: Tx,
  owner: Owner,
  given: Naming,
  before: Naming,
  fields: Record<keyof Naming, string>,
): Promise<Destination | null> {
  if (given.destination !== undefined && !isDeepStrictEqual(given.destination, before.destination))
    return given.destination && shown(tx, await findNamed(tx, owner, given.destination, fields.destination));
  if (given.dialed === undefined || given.dialed === before.dialed) return before.destination ?? null;
  return given.dialed === null ? null : shown(tx, await findDialed(tx, owner, given.dialed, fields.dialed));
}

/** Refuses one that the owner cannot pass its calls on to. */
export async function checkDestination(tx: Tx, owner: Owner, to: Destination, field: string): Promise<void> {
  if (to.type === 'line' && owner.id && to.id === owner.id)
    throw invalid({ [field]: 'This is the same line, so calls would loop.' });
  if (to.type !== 'number' || !to.number) return;
  if (!owner.id && !(await hasPermission(tx, 'office.outside_numbers')))
    throw invalid({ [field]: 'Calls to an outside number are billed. Ask your provider to allow them.' });
  await checkDialable(tx, owner, to.number, field);
  const own = await tx
    .selectFrom('phone_numbers')
    .select('number_display')
    .where('phone_line_id', '=', owner.id ?? null)
    .where('number', '=', to.number.slice(1))
    .executeTakeFirst();
  if (own)
    throw invalid({ [field]: `${own.number_display} is this line's own number, so calls would loop.` });
}

/** A customer's own calls belong to no line, so they are bound by its countries alone. */
export function customerAsOwner(customer_id: string): Owner {
  return { customer_id, international_calling: true, premium_calling: false };
}

/**
 * How to store an exit of a number, schedule or menu. One that is sent back as it was read is not checked again, so that
 * it never stands in the way of another change.
 */
export async function checkedExit(
  tx: Tx,
  customerId: string,
  field: string,
  given: Destination,
  before?: Destination | null,
): Promise<Destination> {
  if (isDeepStrictEqual(given, before)) return stored(given);
  const owner = customerAsOwner(customerId);
  const found = await findNamed(tx, owner, given, field);
  await checkDestination(tx, owner, found, field);
  return found;
}

/** As the database keeps one that has been read from it or checked. */
export function stored({ type, id: target, number, extension_id }: Destination): Destination {
  if (type === 'number') return { type, number };
  if (type === 'ring_group' || type === 'queue') return { type: 'ring_group', id: target };
  if (type === 'bridge') return { type, id: target };
  return extension_id ? { type, extension_id } : { type, ...(target && { id: target }) };
}

export function storedJson(destination: Destination | null): string | null {
  return destination && JSON.stringify(stored(destination));
}

async function findNamed(
  tx: Tx,
  { customer_id }: Owner,
  given: Destination,
  field: string,
): Promise<Destination> {
  const { type, number = '', id: target, extension_id } = given;
  if (type === 'hang_up') return { type };
  if (type === 'number') return { type, number: storedNumber(number, field) };
  const found = await select(
    tx,
    sql`stored_destination(${customer_id}, ${type}, ${target ?? extension_id ?? null})`,
  );
  if (!found) throw invalid({ [field]: 'The customer has nothing of this type with this id.' });
  return found;
}

async function findDialed(
  tx: Tx,
  { customer_id }: Owner,
  dialed: string,
  field: string,
): Promise<Destination> {
  const keys = keysOf(dialed);
  if (!isExtension(keys)) return { type: 'number', number: storedNumber(dialed, field) };
  const found = await select(tx, sql`destination_of_extension(${customer_id}, ${keys})`);
  if (!found)
    throw invalid({
      [field]: `There is no extension ${keys}. Enter one, or a phone number with its area code.`,
    });
  return found;
}

function shown(tx: Tx, destination: Destination): Promise<Destination | null> {
  return select(tx, sql`shown_destination(${JSON.stringify(destination)}::text::jsonb)`);
}

async function select(tx: Tx, expression: RawBuilder<Destination | null>): Promise<Destination | null> {
  return (await tx.selectNoFrom(expression.as('found')).executeTakeFirstOrThrow()).found;
}
