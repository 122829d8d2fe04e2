import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { notFound } from '../core/http/Problem';

const nouns = { line: 'phone line', bridge: 'conference bridge', fax: 'fax', customer: 'customer' };

/** A call that was in progress when its reseller moved to another switch may still leave a message. */
const graceAfterMove = '1 day';

/**
 * The reseller of something that a switch names. To the switch, what another serves does not exist. `at` is the time of
 * an event that it reports.
 */
export async function ownerOf(
  tx: Tx,
  kind: keyof typeof nouns,
  id: string,
  at = 'infinity',
): Promise<string> {
  const { rows } = await sql<{ owner: string }>`
    select owner from ${sql.raw(`partner_of_${kind}`)}(${id}) as owner
     where owner is not null and is_served(owner, ${at}::timestamptz - ${graceAfterMove}::interval)`.execute(
    tx,
  );
  if (!rows[0]) throw notFound(nouns[kind]);
  return rows[0].owner;
}
