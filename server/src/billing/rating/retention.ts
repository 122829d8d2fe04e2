import { sql, type RawBuilder } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { lockUsage } from '../lockUsage';

type Source = 'calls' | 'call_legs' | 'fax_uses';

function sourceOf(table: Source): RawBuilder<string> {
  if (table === 'fax_uses') return sql`fax_uses.source`;
  return sql`regexp_replace(${sql.id(table, 'switch_call_id')}, '~[0-9a-f-]{36}$', '')`;
}

/** Erases the oldest rows that billing is done with. Their usage keeps its time and price, but not who was called. */
export async function eraseBilled(
  tx: Tx,
  table: Source,
  before: RawBuilder<Date>,
  most: number,
): Promise<number> {
  await lockUsage(tx);
  const { rows } = await sql<{ count: number }>`
    with erased as (
      delete from ${sql.id(table)} where ctid = any (array(
        select ctid from ${sql.id(table)} where start_time < ${before} and not ${isUnbilled(table)}
         order by start_time limit ${most}))
      returning customer_id, ${sourceOf(table)} as source),
    forgotten as (
      update usage_records set number = null, phone_line_id = null
       where id = any (array(select id from erased, uses_of(customer_id, source))))
    select count(*)::int from erased`.execute(tx);
  return rows[0]?.count ?? 0;
}

/** Billing still needs the row: it waits to be rated, or some part of its call has no rate or is not wholly on finalized invoices. */
function isUnbilled(table: Source): RawBuilder<boolean> {
  const column = (name: string): RawBuilder<unknown> => sql.id(table, name);
  const source = sourceOf(table);
  const isRunning = table === 'fax_uses' ? sql`false` : sql`${column('ended_at')} is null`;
  const isImported = table === 'calls' ? sql`${column('import_id')} is not null` : sql`false`;
  return sql`case
    when ${isImported} or ${column('start_time')} < coalesce((select starts_at from billing_settings), 'infinity') then false
    else ${isRunning}
      or exists (select from rating_queue as queued where queued.customer_id = ${column('customer_id')} and queued.source = ${source})
      or exists (
        select from uses_of(${column('customer_id')}, ${source}) as used join usage_records as usage on usage.id = used.id
         where amount is null or amount is distinct from (
           select coalesce(sum(held.amount), 0)
             from invoice_usage as held join invoices on invoices.id = invoice_id
            where usage_id = usage.id and status not in ('draft', 'void')))
    end`;
}
