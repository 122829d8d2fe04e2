import { sql } from 'kysely';
import type { Tx } from './Database';

/** Does part of one partner's transaction in another's scope, with no user. If `work` throws, roll back. */
export async function asOtherPartner(tx: Tx, partnerId: string, work: () => Promise<void>): Promise<void> {
  const enter = (partner: string, user: string) =>
    sql`select set_config('app.partner_id', ${partner}, true), set_config('app.user_id', ${user}, true)`.execute(
      tx,
    );
  const { partner, user } = await tx
    .selectNoFrom([
      sql<string>`current_setting('app.partner_id')`.as('partner'),
      sql<string>`current_setting('app.user_id')`.as('user'),
    ])
    .executeTakeFirstOrThrow();
  await enter(partnerId, '');
  await work();
  await enter(partner, user);
}
