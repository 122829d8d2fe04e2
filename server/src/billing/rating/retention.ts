import { sql, type RawBuilder } from 'kysely';

/**
 * A condition on a row of `calls`, `call_legs` or `fax_uses`: billing still needs it, because it waits to be rated, or
 * some part of its call has no rate or is not wholly on finalized invoices.
 */
export function isUnbilled(table: 'calls' | 'call_legs' | 'fax_uses'): RawBuilder<boolean> {
  const column = (name: string): RawBuilder<unknown> => sql.id(table, name);
  const source =
    table === 'fax_uses'
      ? column('source')
      : sql`regexp_replace(${column('switch_call_id')}, '~[0-9a-f-]{36}$', '')`;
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
