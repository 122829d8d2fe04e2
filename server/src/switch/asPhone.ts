// What a phone has changed by a code. The report may have waited on the switch, and what was chosen in the portal since then stands.
import { sql } from 'kysely';
import { asPartner } from '../core/database/asPartner';
import type { Tx } from '../core/database/Database';
import { ownerOf } from './owner';

/** The line stands where a user would, which is how the audit log knows that a change came from its phone. */
export async function asPhone(tx: Tx, lineId: string, work: () => Promise<void>): Promise<void> {
  await asPartner(tx, await ownerOf(tx, 'line', lineId), async () => {
    await sql`select set_config('app.user_id', ${lineId}, true)`.execute(tx);
    await work();
    await sql`select set_config('app.user_id', '', true)`.execute(tx);
  });
}

/** Phones' reports come in their order, so only people count. */
export async function isChangedSince(
  tx: Tx,
  at: string,
  resource: string,
  resource_id: string,
  fields: string[],
): Promise<boolean> {
  const later = await tx
    .selectFrom('audit_log')
    .select('id')
    .where((eb) => eb.and({ resource, resource_id }))
    .where('created_at', '>', new Date(at))
    .where(
      sql<boolean>`after ?| ${fields}::text[] and not exists (select from phone_lines where id = user_id)`,
    )
    .executeTakeFirst();
  return later !== undefined;
}
