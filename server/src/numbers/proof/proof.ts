// A number is a claim until it is proven. A claim changes nothing for another reseller, and gives way to their proof.
import { sql } from 'kysely';
import { asOtherPartner } from '../../core/database/asOtherPartner';
import type { Tx } from '../../core/database/Database';
import type { NumberProof } from '../../core/database/tables.generated';
import { explain } from '../../core/database/violations';
import { conflict } from '../../core/http/Problem';
import { defineJob } from '../../core/jobs/job';
import { queues } from '../../core/jobs/queues';

export type Proof = Exclude<NumberProof, 'none' | 'predates_proof'>;

/** True of a row of `phone_numbers`. */
export const isProven = sql<boolean>`is_proven(proof)`;

/** True of a row of `phone_numbers` that proof would change something for. */
export const awaitsProof = sql<boolean>`(status in ('reseller_inventory', 'enabled', 'disabled') and not is_proven(proof))`;

/** The claimant's own job, so that nothing which they hold locked can hold up the proof. */
export const withdrawClaim = defineJob<{ id: string }>('withdraw displaced claim', {
  queue: queues.upkeep,
  topic: 'number_proof',
  key: ({ id }) => id,
});

/** What the reseller's word that a number is theirs counts as. It is proof where there is nobody else to harm. */
export async function proofOfWord(tx: Tx): Promise<'only_reseller' | 'none'> {
  const { isAlone } = await tx
    .selectNoFrom(sql<boolean>`is_only_reseller(current_partner_id())`.as('isAlone'))
    .executeTakeFirstOrThrow();
  return isAlone ? 'only_reseller' : 'none';
}

/** Those of the numbers that another reseller has proven or is buying. */
export async function heldByOthers(tx: Tx, numbers: string[]): Promise<string[]> {
  const { rows } = await sql<{ number: string }>`
    select numbers_held_by_others(${numbers}) as number`.execute(tx);
  return rows.map(({ number }) => number);
}

/** Those of the numbers that were released too recently for anyone to take them. */
export async function withheld(tx: Tx, numbers: string[]): Promise<string[]> {
  const { rows } = await sql<{ number: string }>`select numbers_withheld(${numbers}) as number`.execute(tx);
  return rows.map(({ number }) => number);
}

/** Proves those of the reseller's entries that await it, and returns their ids. Another's proof is never overruled. */
export async function prove(tx: Tx, ids: string[], proof: Proof): Promise<string[]> {
  const proven = await tx
    .updateTable('phone_numbers')
    .set({ proof })
    .where(sql<boolean>`id = any (${ids}::uuid[])`)
    .where(awaitsProof)
    .where(sql<boolean>`(type = 'external' or not exists (select numbers_held_by_others(array[number])))`)
    .returning(['id', 'number'])
    .execute()
    .catch(
      explain({ one_holder_per_number: () => conflict('Another reseller has just proven this number.') }),
    );
  await displaceClaims(
    tx,
    proven.map(({ number }) => number),
  );
  return proven.map(({ id }) => id);
}

/** Call it once these numbers are proven. Calls follow the proof at once, before the claims are withdrawn. */
export async function displaceClaims(tx: Tx, numbers: string[]): Promise<void> {
  const { rows } = await sql<{ id: string; partner_id: string }>`
    select * from displaced_claims(${numbers})`.execute(tx);
  for (const { id, partner_id } of rows)
    await asOtherPartner(tx, partner_id, () => withdrawClaim.enqueue(tx, { id }));
}
