import { sql } from 'kysely';
import type { Static } from 'typebox';
import type { Tx } from '../core/database/Database';
import { get } from '../core/list/read';
import { phoneLines } from './resource';
import type { LineStatus } from './schemas';

const details = ['registered_until', 'last_registered', 'last_network_ip', 'user_agent'] as const;

/** Of a line's several phones, it describes the one that registered last, and an online one first. */
export async function lineStatus(tx: Tx, id: string): Promise<Static<typeof LineStatus>> {
  const { state, last_registered } = await get(tx, phoneLines, id);
  const ports = tx.selectFrom('ports').select(details).where('phone_line_id', '=', id);
  const account = tx.selectFrom('line_accounts').select(details).where('id', '=', id);
  const phone = await tx
    .selectFrom(ports.unionAll(account).as('phones'))
    .select(['last_network_ip', 'user_agent'])
    .orderBy(sql`coalesce(registered_until > now(), false) desc, last_registered desc nulls last`)
    .limit(1)
    .executeTakeFirst();
  return {
    state,
    last_registered,
    last_registration: last_registered,
    last_network_ip: null,
    user_agent: null,
    ...phone,
  };
}
