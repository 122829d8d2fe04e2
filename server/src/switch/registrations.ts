import { sql } from 'kysely';
import type { Transact, Tx } from '../core/database/Database';
import { waitForSummaries } from '../core/database/Refresher';
import { inBatches } from '../core/inBatches';
import type { Registration, RegistrationChanges } from './schemas';
import { shortened } from './shortened';

export interface Account {
  username: string;
  device_id: string;
  last_network_ip: string | null;
}

/** One without `expires_at` is offline. */
interface State {
  username: string;
  expires_at?: Date;
}

const accountsAtOnce = 2000;

/** A day is the longest that a port can ask for; the rest allows for a clock that is wrong. */
const longestLifeMs = 7 * 24 * 3_600_000;

/** The accounts of enabled ports, of every partner. */
export async function listAccounts(tx: Tx): Promise<Account[]> {
  return (await sql<Account>`select * from switch_accounts()`.execute(tx)).rows;
}

/** Takes all that the switch has. An account of its partners that is not among them goes offline. */
export async function replaceRegistrations(transact: Transact, online: Registration[]): Promise<void> {
  const { usernames } = await transact((tx) =>
    tx.selectNoFrom(sql<string[]>`registered_usernames()`.as('usernames')).executeTakeFirstOrThrow(),
  );
  await changeRegistrations(transact, { online, offline: usernames });
}

/** An account that is in both lists is online. It takes many short transactions, so that no edit waits for a long one. */
export async function changeRegistrations(
  transact: Transact,
  { online, offline }: RegistrationChanges,
): Promise<void> {
  const now = Date.now();
  const states = new Map<string, State>(
    [...offline, ...online.map(({ username }) => username)].map((username) => [username, { username }]),
  );
  // Of an account's phones, the one that will stay longest stands for it.
  for (const state of online.map((registration) => stateOf(registration, now)))
    if (state.expires_at > (states.get(state.username)?.expires_at ?? new Date(now)))
      states.set(state.username, state);

  // Apart, since an edit may lock a line's softphones before its ports.
  const recorders = [sql`record_registrations`, sql`record_softphone_registrations`];
  for (const batch of inBatches([...states.values()], accountsAtOnce))
    for (const record of recorders)
      await transact((tx) => {
        // The switch gives up on a report that takes long.
        if (states.size > accountsAtOnce) waitForSummaries(tx, 'none');
        return sql`select ${record}(${JSON.stringify(batch)}::text::jsonb)`.execute(tx);
      });
}

function stateOf({ username, ip, port, transport, user_agent, expires_at }: Registration, now: number) {
  return {
    username,
    ip: shortened(ip),
    port: port && port > 0 && port < 2 ** 16 ? port : null,
    proto: transport && shortened(transport).toLowerCase(),
    user_agent: user_agent && shortened(user_agent),
    expires_at: new Date(Math.min(Date.parse(expires_at), now + longestLifeMs)),
  };
}

/** For when a switch is not there to say that they have run out. */
export async function expireRegistrations(transact: Transact): Promise<void> {
  const expireSome = (tx: Tx): Promise<{ expired: number }> =>
    tx
      .selectNoFrom(sql<number>`expire_registrations(${accountsAtOnce})`.as('expired'))
      .executeTakeFirstOrThrow();
  while ((await transact(expireSome)).expired >= accountsAtOnce);
  await transact((tx) => sql`select lapse_softphones()`.execute(tx));
}
