import { sql } from 'kysely';
import { createDeck } from '../../server/src/billing/rating/decks/decks';
import { changeSettings } from '../../server/src/billing/settings/changeSettings';
import { createPlan } from '../../server/src/catalogue/plans/plans';
import { subscribe } from '../../server/src/catalogue/subscriptions/subscriptions';
import type { Tx } from '../../server/src/core/database/Database';

const billingStart = new Date('2026-03-01T00:00:00Z');
const callsPerCustomer = 1000;

/** A reseller whose customers have a plan with 100 included minutes, and a month of outbound calls. Returns the deck. */
export async function fillReseller(tx: Tx, size: { calls: number; rates: number }): Promise<string> {
  await sql`set local statement_timeout = 0`.execute(tx);
  await changeSettings(tx, { starts_at: billingStart.toISOString() }, billingStart);
  const { id: deck } = await createDeck(tx, { name: 'Retail' });
  await sql`insert into rate_imports (id, rate_deck_id, rates) values (${deck}, ${deck}, ${size.rates})`.execute(
    tx,
  );
  // As in a US deck: one rate for the country, and the others for an area code and exchange.
  await sql`
    insert into rates (rate_deck_id, import_id, effective_from, created_at, is_dated, prefix, rate, connect_fee, first_increment, next_increment)
    select ${deck}, ${deck}, '2026-01-01', '2026-01-01', true, case n when 1 then '1' else (1200000 + n * 3)::text end,
           (1 + n % 300) / 10000.0, 0, 30, 6
      from generate_series(1, ${size.rates}::int) as n`.execute(tx);

  const terms = { rate_deck_id: deck, included_minutes: 100 };
  const plan = await createPlan(tx, { name: 'Seat', price: 1999, charge_model: 'flat_fee', ...terms });
  const { rows: customers } = await sql<{ id: string }>`
    insert into customers (first_name, last_name, email, timezone)
    select 'Customer', n::text, n || '@bench.example', 'America/Chicago'
      from generate_series(1, ${Math.ceil(size.calls / callsPerCustomer)}::int) as n returning id`.execute(
    tx,
  );
  for (const { id } of customers) await subscribe(tx, { customer_id: id, plan_id: plan.id }, billingStart);

  await sql`
    insert into calls (customer_id, switch_call_id, side, direction, to_number, start_time, answered_at, ended_at, duration, result)
    select (${customers.map(({ id }) => id)}::uuid[])[1 + n % ${customers.length}], md5(n::text), 'caller', 'outbound',
           (12000000000 + n::bigint * 7919003 % 6000000000)::text, at, at, at, 1 + n * 31 % 600, 'connected'
      from generate_series(1, ${size.calls}::int) as n,
           lateral (select ${billingStart}::timestamptz + interval '1 day' + interval '29 days' * n / ${size.calls}::int as at) as start`.execute(
    tx,
  );
  return deck;
}
