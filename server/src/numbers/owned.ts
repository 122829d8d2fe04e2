// Numbers that a partner already has at its carrier. Nothing is ordered, and each is a claim until it is proven.
import { placeOf, typeOf, type NumberForms } from '@patchbay/shared-routing';
import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { explain } from '../core/database/violations';
import { conflict, type Problem } from '../core/http/Problem';
import { retireExternalEntries } from './external';
import { beginAssignments } from './history';
import { askCarrierAbout } from './proof/byCarrier';
import { heldByOthers, proofOfWord, withheld } from './proof/proof';

export interface NumberDetails {
  friendly_name?: string | null;
  city?: string | null;
  state?: string | null;
  rate_center?: string | null;
  lata?: string | null;
  ported_in?: boolean;
}

export interface OwnedNumber extends NumberForms, NumberDetails {
  /** Without one it goes to inventory. The caller holds the customer's lock. */
  customer_id?: string;
}

export interface HeldNumber extends NumberDetails {
  e911address_id: string | null;
  id: string;
  customer_id: string | null;
  phone_line_id: string | null;
  usage: string;
}

/** Those of these numbers that the partner has, by their digits. */
export async function heldNumbers(tx: Tx, numbers: string[]): Promise<Map<string, HeldNumber>> {
  const rows = await tx
    .selectFrom('phone_numbers')
    .select(['id', 'number', 'customer_id', 'phone_line_id', 'usage', 'e911address_id'])
    .select(['friendly_name', 'city', 'state', 'rate_center', 'lata', 'ported_in'])
    .where(sql<boolean>`number = any(${numbers})`)
    .where('status', 'not in', ['deleted', 'ported_out'])
    .where('type', '<>', 'external')
    .execute();
  return new Map(rows.map((row) => [row.number, row]));
}

export async function redescribeNumber(tx: Tx, id: string, details: NumberDetails): Promise<void> {
  await tx.updateTable('phone_numbers').set(details).where('id', '=', id).execute();
}

const taken = (): Problem => conflict('This number is already taken.', 'number');

/** Returns their ids, in the same order. */
export async function recordOwnedNumbers(tx: Tx, numbers: OwnedNumber[], now: Date): Promise<string[]> {
  if (numbers.length === 0) return [];
  const proof = await proofOfWord(tx);
  const recorded = await tx
    .insertInto('phone_numbers')
    .values(
      numbers.map((owned) => ({
        ...owned,
        ...placeOf(owned),
        proof,
        type: typeOf(owned.number),
        status: owned.customer_id ? 'enabled' : 'reseller_inventory',
      })),
    )
    .returning(['id', 'customer_id'])
    .execute()
    .catch(explain({ one_entry_per_reseller: taken }));
  const digits = numbers.map(({ number }) => number);
  if ((await heldByOthers(tx, digits)).length > 0) throw taken();
  if ((await withheld(tx, digits)).length > 0)
    throw conflict('This number was released too recently to be used again.', 'number');

  await beginAssignments(
    tx,
    recorded.flatMap(({ id, customer_id }) => (customer_id ? { id, customer_id } : [])),
    now,
  );
  await retireExternalEntries(tx, digits);
  const ids = recorded.map(({ id }) => id);
  if (proof === 'none') await askCarrierAbout(tx, ids);
  return ids;
}
