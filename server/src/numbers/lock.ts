import { sql, type Selectable } from 'kysely';
import type { Tx } from '../core/database/Database';
import type { PhoneNumbers } from '../core/database/tables.generated';
import { finder } from '../core/finder';
import { conflict, notFound, type Problem } from '../core/http/Problem';
import { lockCustomer } from '../customers/customers';
import { phoneNumbers } from './resource';

export type LockedNumber = Selectable<PhoneNumbers>;

const unknownNumber = (): Problem => notFound(phoneNumbers.noun);

function liveNumber(tx: Tx, id: string) {
  return tx.selectFrom('phone_numbers').selectAll().where('id', '=', id).where('status', '<>', 'deleted');
}

/** Lock the customer concerned first. */
export function lockNumber(tx: Tx, id: string, missing = unknownNumber): Promise<LockedNumber> {
  return liveNumber(tx, id).forNoKeyUpdate().executeTakeFirstOrThrow(missing);
}

/** The same for several, in one order. It returns a way to find each. */
export async function lockNumbers(
  tx: Tx,
  ids: string[],
  missing: () => Problem,
): Promise<(id: string) => LockedNumber> {
  const locked = await tx
    .selectFrom('phone_numbers')
    .selectAll()
    .where(sql<boolean>`id = any(${ids}::uuid[])`)
    .where('status', '<>', 'deleted')
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  return finder(locked, missing);
}

/** Locks whichever customer has the number, then the number. */
export async function lockNumberAndHolder(tx: Tx, id: string): Promise<LockedNumber> {
  const seen = await liveNumber(tx, id).executeTakeFirstOrThrow(unknownNumber);
  const changedHands = (): Problem =>
    conflict(`Someone else has just assigned or disconnected ${seen.number_display}.`);

  if (seen.customer_id) await lockCustomer(tx, seen.customer_id, changedHands);
  const number = await lockNumber(tx, id, () =>
    conflict(`Someone else has just deleted ${seen.number_display}.`),
  );
  if (number.customer_id !== seen.customer_id) throw changedHands();
  return number;
}
