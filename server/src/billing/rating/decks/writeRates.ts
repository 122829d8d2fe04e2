// An import's rates are written in batches, hidden, and shown all at once.
import { sql } from 'kysely';
import type { Tx } from '../../../core/database/Database';
import { notFound } from '../../../core/http/Problem';

/** Money is a decimal's text. Without `effective_from` it is in effect from its import. */
export interface NewRate {
  prefix: string;
  description?: string;
  rate: string;
  first_increment: number;
  next_increment: number;
  connect_fee: string;
  effective_from?: string;
}

export interface RateImport {
  id: string;
  rate_deck_id: string;
  created_at: Date;
}

const ratesPerDiscard = 5000;

/** Keeps the deck from being deleted until the transaction ends. */
export async function holdDeck(tx: Tx, id: string): Promise<void> {
  await tx
    .selectFrom('rate_decks')
    .select('id')
    .where('id', '=', id)
    .forKeyShare()
    .executeTakeFirstOrThrow(() => notFound('rate deck'));
}

export async function beginRates(tx: Tx, rateImport: RateImport): Promise<void> {
  await tx.insertInto('rate_imports').values(rateImport).execute();
}

/** Returns the places, from 0, of those that the deck has already. A dry run writes nothing. */
export async function stageRates(
  tx: Tx,
  { id, rate_deck_id, created_at }: RateImport,
  rates: NewRate[],
  isDry = false,
): Promise<number[]> {
  const given = JSON.stringify(rates.map((rate, place) => ({ ...rate, place })));
  const terms = sql`rate, first_increment, next_increment, connect_fee, description`;
  // Statistics lag behind an import, and would suggest a scan for each row.
  await sql`set local enable_seqscan = off`.execute(tx);
  const { rows } = await sql<{ place: number }>`
    with given as materialized (
      select *, exists (
        select from (
          select * from live_rates as stored
           where stored.rate_deck_id = ${rate_deck_id} and stored.prefix = given.prefix
             and stored.effective_from <= coalesce(given.effective_from, ${created_at})
           order by stored.effective_from desc, stored.created_at desc limit 1) as stored
         where (${terms}) is not distinct from
               (given.rate, given.first_increment, given.next_increment, given.connect_fee, given.description)
           and coalesce(stored.effective_from = given.effective_from, not is_dated)) as is_stored
        from json_to_recordset(${given}::text::json) as given (
          place int, prefix text, description text, rate numeric(14, 10), first_increment int, next_increment int,
          connect_fee numeric(14, 10), effective_from timestamptz)),
    written as (
      insert into rates (rate_deck_id, import_id, created_at, effective_from, is_dated, prefix, ${terms})
      select ${rate_deck_id}, ${id}, ${created_at}, coalesce(effective_from, ${created_at}), effective_from is not null, prefix,
             ${terms}
        from given where not is_stored and not ${isDry})
    select place from given where is_stored`.execute(tx);
  await sql`set local enable_seqscan to default`.execute(tx);
  return rows.map(({ place }) => place);
}

export async function showRates(tx: Tx, { id }: RateImport, count: number): Promise<void> {
  await tx.updateTable('rate_imports').set({ rates: count }).where('id', '=', id).execute();
}

/** Removes some of what one import left unfinished, or any did. False once nothing is left. */
export async function discardSomeRates(tx: Tx, importId?: string): Promise<boolean> {
  const unfinished = sql`from rate_imports where rates is null and id = coalesce(${importId ?? null}, id)`;
  const { numAffectedRows } = await sql`
    delete from rates where ctid = any (array(
      select ctid from rates where import_id = any (array(select id ${unfinished})) limit ${ratesPerDiscard}))`.execute(
    tx,
  );
  if (Number(numAffectedRows) === ratesPerDiscard) return true;
  await sql`delete ${unfinished}`.execute(tx);
  return false;
}
