// What waits to be rated. Triggers on calls, legs and faxes fill the queue.
import { sql, type RawBuilder } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { lockUsage } from '../lockUsage';

export interface Queued {
  count: number;
  customerIds: string[];
  /** JSON, which only the database reads: a customer_id and a source for each call. */
  calls: string;
}

const ofCustomer = (id: string | undefined): RawBuilder<boolean> =>
  id === undefined ? sql`true` : sql`customer_id = ${id}`;

export async function hasWork(tx: Tx, customerId?: string): Promise<boolean> {
  const isKnown = customerId ? sql`exists (select from customers where id = ${customerId})` : sql`true`;
  const { rows } = await sql`
    select where exists (select from rating_queue where ${ofCustomer(customerId)})
              or exists (select from rating_retries) and ${isKnown}`.execute(tx);
  return rows.length > 0;
}

export async function takeQueued(tx: Tx, most: number, customerId?: string): Promise<Queued> {
  const { rows } = await sql<Queued>`
    with taken as (
      delete from rating_queue where ctid = any (array(
        select ctid from rating_queue where ${ofCustomer(customerId)} order by customer_id, started_at limit ${most}))
      returning customer_id, source)
    select count(*)::int, array_agg(distinct customer_id::text) as "customerIds", json_agg(taken)::text as calls
      from taken`.execute(tx);
  return rows[0] ?? { count: 0, customerIds: [], calls: '[]' };
}

/** After a change of decks, plans or subscriptions, queues again what has no price, or no cost. */
export async function requeueUnrated(tx: Tx): Promise<void> {
  const retries = await tx.deleteFrom('rating_retries').returning(['customer_id', 'import_id']).execute();
  if (retries.length === 0) return;
  for (const { import_id } of retries) if (import_id) await requeueOutdated(tx, import_id);
  const customerIds = retries.map(({ customer_id }) => customer_id);
  const lacking = customerIds.includes(null)
    ? sql`select customer_id, started_at, source from usage_records where amount is null
           union all
          select customer_id, started_at, source from usage_records
           where amount is not null and cost is null and exists (select from rating_settings where cost_deck_id is not null)
             and currency = (select currency from rate_decks join rating_settings on cost_deck_id = rate_decks.id)`
    : sql`select customer_id, started_at, source from usage_records
           where amount is null and customer_id = any (${customerIds}::uuid[])`;
  await sql`
    insert into rating_queue (customer_id, started_at, source)
    select * from (${lacking}) as lacking where source is not null`.execute(tx);
}

/** Takes their rate from the calls that an import has dated rates for, unless a finalized invoice has them. */
async function requeueOutdated(tx: Tx, importId: string): Promise<void> {
  await sql`
    with reach as (select rate_deck_id as deck, min(effective_from) as since from rates where import_id = ${importId} and is_dated group by 1),
    outdated as (
      update usage_records as usage set rate = null from reach
       where rate_deck_id = deck and month >= date_trunc('month', since - interval '1 day') and started_at >= since and number is not null
         and exists (select from rates where rates.rate_deck_id = deck and rates.prefix = any (prefixes_of(number))
                        and import_id = ${importId} and is_dated and effective_from <= started_at)
         and not exists (select from invoice_usage join invoices on invoices.id = invoice_id
                          where usage_id = usage.id and status not in ('draft', 'void'))
      returning customer_id, started_at, source)
    insert into rating_queue (customer_id, started_at, source) select * from outdated`.execute(tx);
}

/** Forgets all that was rated, and queues everything from the new start. No invoice may hold any usage. */
export async function restartRating(tx: Tx, start: Date | null): Promise<void> {
  await lockUsage(tx);
  await tx.deleteFrom('usage_records').execute();
  await tx.deleteFrom('rating_queue').execute();
  if (!start) return;
  await sql`
    insert into rating_queue (customer_id, started_at, source)
    select customer_id, start_time, switch_call_id from calls
     where start_time >= ${start} and import_id is null and customer_id is not null and duration > 0
     union all
    select customer_id, start_time, switch_call_id from call_legs where start_time >= ${start} and through_carrier and duration > 0
     union all
    select customer_id, start_time, source from fax_uses where start_time >= ${start}`.execute(tx);
}
