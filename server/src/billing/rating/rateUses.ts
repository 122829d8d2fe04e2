import { sql, type RawBuilder } from 'kysely';
import type { Tx } from '../../core/database/Database';
import type { Queued } from './queue';
import { tariffsOf, type Tariff } from './tariffs';

/** The columns that say what priced a record. */
const pricing = [
  'plan_id',
  'rate_deck_id',
  'addon_id',
  'prefix',
  'rate',
  'connect_fee',
  'first_increment',
  'next_increment',
  'allowance_key',
  'allowance',
  'meter',
  'currency',
];
const pricingOf = (table: string): RawBuilder<unknown> =>
  sql.join(pricing.map((name) => sql.id(table, name)));

interface Touched {
  customer_id: string;
  month: string;
  has_allowance: boolean;
  emptied: string[] | null;
}

/** Writes the usage records of these calls. One that has a rate keeps it, and takes only its new quantity. */
export async function rateUses(tx: Tx, { customerIds, calls }: Queued, billingStart: Date): Promise<void> {
  const uses = usesWithTariffs(calls, await tariffsOf(tx, customerIds), billingStart);
  const kept = pricing.map(
    (name) =>
      sql`${sql.id(name)} = case when usage.rate is null then ${sql.id('excluded', name)} else ${sql.id('usage', name)} end`,
  );
  const { rows } = await sql<Touched>`
    with written as (
      insert into usage_records as usage (id, customer_id, phone_line_id, number, started_at, month, quantity, unit, source, cost,
                                          amount, ${sql.join(pricing.map((name) => sql.id(name)))})
      select id, customer_id, phone_line_id, number, started_at, month, quantity, unit, source, cost,
             case when quantity = 0 then 0
                  else usage_price(billed_quantity(quantity, first_increment, next_increment), 0, unit, rate, connect_fee) end,
             ${pricingOf('priced')}
        from (${priced(uses)}) as priced
          on conflict (partner_id, id) do update
         set ${sql.join(kept)}, quantity = excluded.quantity, included_quantity = 0,
             number = coalesce(excluded.number, usage.number),
             cost = case when usage.quantity = excluded.quantity then coalesce(usage.cost, excluded.cost) else excluded.cost end,
             amount = case when usage.rate is null then excluded.amount else usage_price(
               billed_quantity(excluded.quantity, usage.first_increment, usage.next_increment), 0, usage.unit, usage.rate,
               usage.connect_fee) end
      returning id, customer_id, month, quantity, allowance_key)
    select customer_id, to_char(month, 'YYYY-MM-DD') as month, bool_or(allowance_key is not null) as has_allowance,
           array_agg(id::text) filter (where quantity = 0) as emptied
      from written group by customer_id, written.month`.execute(tx);

  await forget(
    tx,
    rows.flatMap(({ emptied }) => emptied ?? []),
  );
  await spendAllowances(
    tx,
    rows.filter(({ has_allowance }) => has_allowance),
  );
}

/** Each use with the tariff of its time, and the key of the add-on that prices it, if one does. */
function usesWithTariffs(calls: string, tariffs: Tariff[], billingStart: Date): RawBuilder<unknown> {
  return sql`
    with tariffs as materialized (
      select * from jsonb_to_recordset(${JSON.stringify(tariffs)}::text::jsonb) as tariff (
        customer_id uuid, since timestamptz, until timestamptz, currency text, zone text, plan_id uuid, subscription_id text,
        deck_id uuid, cost_deck_id uuid, allowance bigint, allowed_from timestamptz, prefixes text[], addons jsonb)),
    uses as materialized (
      select *, kind = 'inbound' and number ~ '^18(00|33|44|55|66|77|88)[0-9]{7}$' as is_tollfree
        from queued_uses(${calls}::text::json) where started_at >= ${billingStart})
    select *, date_trunc('month', started_at at time zone zone)::date as month,
           case when kind = 'pages' then 'fax_pages'
                when is_tollfree then 'tollfree_number'
                when is_fax and addons -> 'fax_minutes' is not null and (kind = 'inbound' or kind = 'outbound' and not is_abroad)
                  then 'fax_minutes'
                when kind <> 'inbound' then null
                when starts_with(number, '1') then 'local_number'
                else 'international_number' end as addon_key
      from uses join tariffs using (customer_id)
     where (since is null or started_at >= since) and (until is null or started_at < until)
    offset 0`;
}

/** What only an add-on would price is free without one, and gets no record. Add-ons count whole minutes. */
function priced(uses: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`
    select uses.id, customer_id, phone_line_id, number, started_at, month, quantity, unit, source, currency, plan_id,
           case when addon_key in ('fax_minutes', 'fax_pages') then 'fax' when kind = 'inbound' then 'inbound'
                when is_abroad then 'international' else 'domestic' end as meter,
           case when addon is null then deck_id end as rate_deck_id, (addon ->> 'id')::uuid as addon_id, sold.prefix,
           coalesce((addon ->> 'rate')::numeric, sold.rate) as rate,
           case when addon is null then sold.connect_fee else 0 end as connect_fee,
           case when addon is null then sold.first_increment else step end as first_increment,
           case when addon is null then sold.next_increment else step end as next_increment,
           case when allowed > 0 then case when addon is null then subscription_id else addon_key end end as allowance_key,
           nullif(allowed, 0) as allowance,
           case when quantity = 0 or not is_carried then 0 else usage_price(
             billed_quantity(quantity, bought.first_increment, bought.next_increment), 0, unit, bought.rate, bought.connect_fee)
           end as cost
      from (${uses}) as uses
     cross join lateral (
       select addons -> addon_key as addon, kind in ('outbound', 'onward') or is_tollfree as is_carried,
              case kind when 'pages' then 'page' else 'second' end as unit, case kind when 'pages' then 1 else 60 end as step
       offset 0) as facts
      left join lateral (
       select * from rate_for(deck_id, number, started_at) where addon is null and is_carried and quantity > 0 offset 0) as sold on true
      left join lateral (
       select * from rate_for(cost_deck_id, number, started_at) where cost_deck_id is not null and is_carried offset 0) as bought on true
     cross join lateral (
       select case when month < date_trunc('month', allowed_from at time zone zone) then 0
                   when addon is not null then (addon ->> 'allowance')::bigint
                   when kind <> 'inbound' and sold.rate > 0 and (prefixes = '{}' or prefixes && prefixes_of(number)) then allowance
              end as allowed offset 0) as allowing
     where quantity > 0 and (is_carried or addon is not null)
        or exists (select from usage_records as known where known.id = uses.id offset 0)`;
}

/** A record that has come to nothing stays only if an invoice has it, so that the next can take it back. */
async function forget(tx: Tx, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await sql`
    delete from usage_records
     where id = any (${ids}::uuid[]) and not exists (select from invoice_usage where usage_id = usage_records.id)`.execute(
    tx,
  );
}

/** Shares out these months' allowances anew, in the order in which the calls started. */
async function spendAllowances(tx: Tx, months: Touched[]): Promise<void> {
  if (months.length === 0) return;
  // The last condition repeats the join, which alone is planned as a scan of all the reseller's records.
  await sql`
    with due as materialized (
      select spent.* from json_to_recordset(${JSON.stringify(months)}::text::json) as touched (customer_id uuid, month date),
      lateral (
        select ctid as place, billed, included_quantity as before, greatest(0, least(billed, allowance + billed
                 - sum(billed) over (partition by allowance_key order by started_at, id)))::int as included
          from usage_records as usage, lateral (select billed_quantity(quantity, first_increment, next_increment) as billed) as counted
         where (usage.customer_id, usage.month) = (touched.customer_id, touched.month) and allowance_key is not null) as spent
       where included <> before)
    update usage_records
       set included_quantity = included, amount = usage_price(billed, included, unit, rate, connect_fee)
      from due where usage_records.ctid = due.place and usage_records.ctid = any (array(select place from due))`.execute(
    tx,
  );
}
