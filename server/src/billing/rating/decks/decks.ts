import { sql } from 'kysely';
import { storedForm } from '../../../calls/records';
import type { Tx } from '../../../core/database/Database';
import { explain } from '../../../core/database/violations';
import { conflict, invalid, notFound, type Problem } from '../../../core/http/Problem';
import { get } from '../../../core/list/read';
import type { Row } from '../../../core/list/resource';
import { lockUsage } from '../../lockUsage';
import type { NewRateDeck, Quote } from '../schemas';
import { exact, rateDecks } from './resource';

type Deck = Row<typeof rateDecks>;

const needsUniqueName = 'A rate deck needs a name of its own.';
const explainName = explain({ one_deck_per_name: () => conflict(needsUniqueName, 'name') });

function tidyName(name: string): string {
  if (!name.trim()) throw invalid({ name: needsUniqueName });
  return name.trim();
}

export async function createDeck(tx: Tx, { name, currency }: NewRateDeck): Promise<Deck> {
  const { id } = await tx
    .insertInto('rate_decks')
    .values({ name: tidyName(name), currency })
    .returning('id')
    .executeTakeFirstOrThrow()
    .catch(explainName);
  return get(tx, rateDecks, id);
}

export async function renameDeck(tx: Tx, id: string, name: string | undefined): Promise<Deck> {
  if (name !== undefined)
    await tx
      .updateTable('rate_decks')
      .set({ name: tidyName(name) })
      .where('id', '=', id)
      .execute()
      .catch(explainName);
  return get(tx, rateDecks, id);
}

export async function deleteDeck(tx: Tx, id: string): Promise<void> {
  await lockUsage(tx);
  const isChosen = (): Problem =>
    conflict('This is the default deck or the cost deck. Choose another first.');
  await tx
    .deleteFrom('rate_decks')
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound('rate deck'))
    .catch(
      explain({
        deck_is_in_plans_currency: () => conflict('A plan uses this deck. Give the plan another first.'),
        default_deck_exists: isChosen,
        cost_deck_exists: isChosen,
      }),
    );
  const priced = await tx
    .selectFrom('usage_records')
    .select('id')
    .where('rate_deck_id', '=', id)
    .where('rate', 'is not', null)
    .limit(1)
    .executeTakeFirst();
  if (priced) throw conflict('This deck has priced calls, so it is kept.');
}

/** No rate is dated outside these years, and the database cannot read every time that is. */
function withinDates(time: string): Date {
  return new Date(Math.min(Math.max(Date.parse(time), Date.UTC(1899, 0)), Date.UTC(2101, 0)));
}

export async function quote(
  tx: Tx,
  id: string,
  { to, seconds, at }: { to: string; seconds: number; at?: string },
): Promise<Quote> {
  await get(tx, rateDecks, id);
  // A plus sign that was not escaped in the address arrives as a space.
  const number = storedForm(to.replace(/^ (?=\d)/, '+')).replace(/^(011|00)|[\s()+.-]/g, '');
  if (!/^\d{1,15}$/.test(number)) throw invalid({ to: 'Enter a phone number, with its country code.' });
  return tx
    .selectFrom(
      sql<Quote>`(
        select asked.number, prefix, description, ${exact('rate')} as rate, ${exact('connect_fee')} as connect_fee,
               billed as billed_seconds, usage_price(billed, 0, 'second', rate, connect_fee)::text as amount
          from (select ${number}::text as number) as asked
          left join rate_for(${id}, ${number}, coalesce(${at === undefined ? null : withinDates(at)}::timestamptz, now())) on true,
               billed_quantity(${seconds}, first_increment, next_increment) as billed)`.as('quote'),
    )
    .selectAll()
    .executeTakeFirstOrThrow();
}
