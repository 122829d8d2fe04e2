import { sql, type RawBuilder } from 'kysely';
import { defineResource } from '../../../core/list/resource';
import { Rate, RateDeck } from '../schemas';

/** A `numeric` column as text, without the zeros at its end. */
export function exact(column: string): RawBuilder<string> {
  return sql`trim_scale(${sql.ref(column)})::text`;
}

const imported = sql`from rate_imports where rate_deck_id = rate_decks.id and rates is not null`;

export const rateDecks = defineResource({
  name: 'RateDeck',
  noun: 'rate deck',
  schema: RateDeck,
  source: (db) =>
    db
      .selectFrom('rate_decks')
      .selectAll()
      .select([
        sql<number>`(select coalesce(sum(rates), 0)::int ${imported})`.as('rates'),
        sql<Date | null>`(select max(created_at) ${imported})`.as('imported_at'),
        sql<number>`(select count(*)::int from plans where rate_deck_id = rate_decks.id)`.as('plans'),
      ]),
  searchable: true,
  defaultSort: 'name',
});

export const rates = defineResource({
  name: 'Rate',
  noun: 'rate',
  schema: Rate,
  source: (db) =>
    db
      .selectFrom('live_rates as own')
      .select(['id', 'created_at', 'rate_deck_id', 'prefix', 'description', 'search'])
      .select(['first_increment', 'next_increment', 'effective_from'])
      .select([
        exact('rate').as('rate'),
        exact('connect_fee').as('connect_fee'),
        sql<string>`case
          when exists (
            select from live_rates as later
             where (later.rate_deck_id, later.prefix) = (own.rate_deck_id, own.prefix)
               and (later.effective_from, later.created_at) > (own.effective_from, own.created_at)
               and later.effective_from <= greatest(now(), own.effective_from) offset 0) then 'replaced'
          when effective_from > now() then 'future' else 'current' end`.as('status'),
      ]),
  searchable: true,
  defaultSort: 'prefix',
  countUpTo: 10_000,
});
