import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { conflict } from '../../core/http/Problem';
import type { BillingSettings } from './schemas';

/** A reseller who has saved none has the table's defaults. */
export async function readSettings(tx: Tx): Promise<BillingSettings> {
  const stored = tx.selectFrom('billing_settings').select(
    sql<BillingSettings>`to_jsonb(billing_settings) - '{id, partner_id, created_at, updated_at}'::text[]
        || jsonb_build_object('is_start_fixed', exists (select from invoices))`.as('settings'),
  );
  const found = await stored.executeTakeFirst();
  if (found) return withInstants(found.settings);
  await sql`insert into billing_settings default values on conflict do nothing`.execute(tx);
  return withInstants((await stored.executeTakeFirstOrThrow()).settings);
}

function withInstants(settings: BillingSettings): BillingSettings {
  const instant = (time: string | null): string | null => time && new Date(time).toISOString();
  return { ...settings, starts_at: instant(settings.starts_at), next_run_at: instant(settings.next_run_at) };
}

/** Null while billing is off. It cannot change until the transaction ends. */
export async function billingStart(tx: Tx): Promise<Date | null> {
  const settings = await tx
    .selectFrom('billing_settings')
    .select('starts_at')
    .forKeyShare()
    .executeTakeFirst();
  return settings?.starts_at ?? null;
}

export async function requireBillingStart(tx: Tx): Promise<Date> {
  const start = await billingStart(tx);
  if (!start) throw conflict('Billing is off. Choose when it starts, in the billing settings.');
  return start;
}
