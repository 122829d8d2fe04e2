import { sql, type RawBuilder } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { groupBy } from '../../core/groupBy';
import { unambiguousZone, zonedTimeWriter } from '../../core/timeZones';
import { accrue } from '../charges/accrue';
import { lockAccounts } from '../lockAccounts';
import { lockUsage } from '../lockUsage';
import { requireBillingStart } from '../settings/settings';
import { chargesWhere, isToBill, release, usageSums } from './contents';
import { priceBills } from './price';
import { withWarnings } from './warnings';

export interface Drafted {
  /** The customers' drafts, old and new. */
  ids: string[];
  created: number;
}

/**
 * Puts all that these customers owe on their drafts, making one for each who has none. Usage is billed in arrears: a
 * month's, once it has ended where the customer is. `usage: 'all'` takes the running month's too.
 */
export async function fillDrafts(
  tx: Tx,
  customerIds: string[],
  now: Date,
  usage: 'ended months' | 'all' = 'ended months',
): Promise<Drafted> {
  await lockAccounts(tx, customerIds);
  const billingStart = await requireBillingStart(tx);
  await accrue(tx, customerIds, billingStart, now);
  await lockUsage(tx);

  const theirs = sql<boolean>`customer_id = any (${customerIds}::uuid[])`;
  // `offset 0` keeps it a look-up for each customer. Statistics lag behind rating, and would suggest a scan of everyone's.
  const dueUsage = sql`
    select usage.* from ${await runningMonths(tx, customerIds, now)}, lateral (
      select * from usage_records as usage
       where usage.customer_id = running.customer_id and ${isToBill(billingStart)}
         and ${usage === 'all' ? sql`true` : sql`usage.month < running.month`} offset 0) as usage`;
  const made = await sql`
    insert into invoices (customer_id, currency, created_at)
    select customer_id, currency, ${now}::timestamptz from (
      select customer_id, currency from charges where ${theirs} and invoice_id is null and amount <> 0
       union
      select customer_id, currency from (${dueUsage}) as usage
       group by customer_id, currency, month, meter having round(sum(amount - coalesce(billed_amount, 0)), 2) <> 0) as due
        on conflict (customer_id, currency) where status = 'draft' do nothing
    returning id`.execute(tx);

  const drafts = sql`(select id, customer_id, currency from invoices where ${theirs} and status = 'draft') as drafts`;
  const { rows } = await sql<{ id: string }>`
    with charged as (
      update charges set invoice_id = drafts.id from ${drafts}
       where (charges.customer_id, charges.currency) = (drafts.customer_id, drafts.currency) and invoice_id is null),
    taken as (
      insert into invoice_usage (customer_id, invoice_id, usage_id, quantity, amount, is_correction)
      select customer_id, drafts.id, usage.id, quantity, amount - coalesce(billed_amount, 0), billed_amount is not null
        from (${dueUsage}) as usage join ${drafts} using (customer_id, currency)
          on conflict (invoice_id, usage_id) do update
         set quantity = excluded.quantity, amount = invoice_usage.amount + excluded.amount
      returning usage_id),
    marked as (update usage_records set billed_amount = amount where id = any (array(select usage_id from taken)))
    select id from ${drafts}`.execute(tx);
  return {
    ids: await repriceDrafts(
      tx,
      rows.map(({ id }) => id),
      now,
    ),
    created: made.rows.length,
  };
}

/** The table `running`, of the month that it is for each customer. */
async function runningMonths(tx: Tx, customerIds: string[], now: Date): Promise<RawBuilder<unknown>> {
  const customers = await tx
    .selectFrom('customers')
    .select(['id', 'timezone'])
    .where(sql<boolean>`id = any (${customerIds}::uuid[])`)
    .execute();
  const months = [...groupBy(customers, ({ timezone }) => timezone)].flatMap(([zone, ofZone]) => {
    const month = `${zonedTimeWriter(unambiguousZone(zone ?? 'UTC'))(now).slice(0, 7)}-01`;
    return ofZone.map(({ id }) => ({ customer_id: id, month }));
  });
  return sql`jsonb_to_recordset(${JSON.stringify(months)}::text::jsonb) as running (customer_id uuid, month date)`;
}

/**
 * Works out drafts' lines, taxes, addresses and warnings again, from what they hold. One that holds nothing is
 * deleted. Returns the others.
 */
export async function repriceDrafts(tx: Tx, ids: string[], now: Date): Promise<string[]> {
  if (ids.length === 0) return [];
  const onThem = sql<boolean>`invoice_id = any (${ids}::uuid[])`;
  const charges = groupBy(await chargesWhere(tx, onThem), ({ invoice_id }) => invoice_id);
  const used = sql`
    select invoice_id as owner, month, meter, held.amount
      from invoice_usage as held, lateral (select month, meter from usage_records where id = usage_id offset 0) as usage
     where ${onThem}`;
  const usage = groupBy(await usageSums(tx, used), ({ owner }) => owner);
  const drafts = await tx
    .selectFrom('invoices')
    .select(['id', 'customer_id', 'currency'])
    .where(sql<boolean>`id = any (${ids}::uuid[])`)
    .execute();

  const bills = [];
  for (const draft of drafts) {
    if (!charges.has(draft.id) && !usage.has(draft.id)) await discardDraft(tx, draft.id);
    else bills.push({ ...draft, charges: charges.get(draft.id) ?? [], usage: usage.get(draft.id) ?? [] });
  }
  const priced = await withWarnings(tx, await priceBills(tx, bills, now));
  const columns = sql`bill_to, lines, taxes, tax_bases, is_tax_known, fee_months, warnings, subtotal, tax`;
  await sql`
    update invoices
       set (${columns}) = (select ${columns} from (select priced.*) as fresh),
           amount_due = greatest(priced.subtotal + priced.tax, 0),
           seller = (select jsonb_build_object('name', name, 'details', seller_details, 'note', invoice_note)
                       from partners, billing_settings)
      from jsonb_populate_recordset(null::invoices, ${JSON.stringify(priced)}::text::jsonb) as priced
     where invoices.id = priced.id`.execute(tx);
  return priced.map(({ id }) => id);
}

/** What it held waits for the next run. */
export async function discardDraft(tx: Tx, id: string): Promise<void> {
  await release(tx, id);
  await tx.deleteFrom('invoice_usage').where('invoice_id', '=', id).execute();
  await tx.deleteFrom('invoices').where('id', '=', id).execute();
}
