import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';

/** Held by whatever writes a reseller's usage records, so that rating and invoicing never cross. Take it after any customers. */
export async function lockUsage(tx: Tx): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('usage'), hashtext(current_partner_id()::text))`.execute(
    tx,
  );
}
