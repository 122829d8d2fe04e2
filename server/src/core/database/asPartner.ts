import { sql } from 'kysely';
import type { Tx } from './Database';

/**
 * Does part of a transaction that has no scope in a partner's, once a look-up has said whose it is. If `work`
 * throws, rolling back leaves the scope too.
 */
export async function asPartner<Result>(
  tx: Tx,
  partnerId: string,
  work: () => Promise<Result>,
): Promise<Result> {
  await sql`select set_config('app.partner_id', ${partnerId}, true)`.execute(tx);
  const result = await work();
  await sql`select set_config('app.partner_id', '', true)`.execute(tx);
  return result;
}
