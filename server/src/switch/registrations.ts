import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import type { Registration } from './schemas';
import { shortened } from './shortened';

export interface Account {
  username: string;
  device_id: string;
  last_network_ip: string | null;
}

/** A day is the longest that a port can ask for; the rest allows for a clock that is wrong. */
const longestLifeMs = 7 * 24 * 3_600_000;

/** The accounts of enabled ports, of every partner. */
export async function listAccounts(tx: Tx): Promise<Account[]> {
  return (await sql<Account>`select * from switch_accounts()`.execute(tx)).rows;
}

/** Takes all that the switch has. A port of its partners that is not among them goes offline. */
export async function recordRegistrations(tx: Tx, registrations: Registration[]): Promise<void> {
  const now = Date.now();
  const live = registrations
    .filter(({ expires_at }) => Date.parse(expires_at) > now)
    .map(({ username, ip, port, transport, user_agent, expires_at }) => ({
      username,
      ip: shortened(ip),
      port: port && port > 0 && port < 2 ** 16 ? port : null,
      proto: transport && shortened(transport).toLowerCase(),
      user_agent: user_agent && shortened(user_agent),
      expires_at: new Date(Math.min(Date.parse(expires_at), now + longestLifeMs)),
    }));
  const list = sql`${JSON.stringify(live)}::text::jsonb`;
  await sql`select record_registrations(${list}), record_line_registrations(${list})`.execute(tx);
}
