import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { conflict, invalid } from '../core/http/Problem';
import type { Vault } from '../core/Vault';
import { askToResync } from '../devices/commands';
import { lockPortsOfLine, setPortLogins } from '../devices/linePorts';
import { lockLine, type Line, type LineKey } from './lock';
import { recordLineAction } from './recordLineAction';
import type { SipCredentials } from './schemas';
import { endSoftphones } from './softphones/endSoftphones';

type Account = Pick<SipCredentials, 'user_id' | 'password'>;
type LineIds = Pick<Line, 'id' | 'customer_id'>;

/** What the switch calls things that are no phone's account. Its `anonymous` would take calls from strangers. */
const switchOwnNames = /^(trunk|fax|anonymous|global|general|system|udp|tcp|tls|default_outbound_endpoint)$/i;

/** Gives a person the line's own credentials, and notes that they have seen them. */
export async function revealCredentials(tx: Tx, vault: Vault, key: LineKey): Promise<Account> {
  const line = await lockLine(tx, key);
  await recordLineAction(tx, 'reveal_credentials', line);
  const stored = await tx
    .selectFrom('line_accounts')
    .select(['sip_username', 'sip_password'])
    .where('id', '=', line.id)
    .executeTakeFirst();
  if (!stored) return drawAccount(tx, vault, line);

  const password = vault.open(stored.sip_password, stored.sip_username);
  if (password !== undefined) return { user_id: stored.sip_username, password };
  throw conflict(
    'This password was stored under another PATCHBAY_SECRET. Restore it, or reissue the credentials.',
  );
}

/** Usernames change too, so that a registration made with an old password no longer counts. */
export async function reissueCredentials(tx: Tx, vault: Vault, key: LineKey): Promise<void> {
  const line = await lockLine(tx, key);
  await askToResync(tx, line.id);
  await renewPorts(tx, await lockPortsOfLine(tx, line.id));
  await drawAccount(tx, vault, line);
  await endSoftphones(tx, 'phone_line_id', line.id);
  await recordLineAction(tx, 'reissue_credentials', line);
}

/**
 * Ends the logins that a person may know: the line's own, its softphones', and those of ports that were shown to someone or set up by
 * hand. A phone that fetched its login by itself keeps it, and so stays able to call 911.
 */
export async function revokeKnownCredentials(tx: Tx, lineId: string): Promise<void> {
  await lockPortsOfLine(tx, lineId);
  await tx.deleteFrom('line_accounts').where('id', '=', lineId).execute();
  await endSoftphones(tx, 'phone_line_id', lineId);
  const wasShown = sql<boolean>`exists (
    select from audit_log where resource_id = ports.id and action = 'reveal_credentials')`;
  const known = await tx
    .selectFrom('ports')
    .innerJoin('devices', 'devices.id', 'ports.device_id')
    .select('ports.id')
    .where('phone_line_id', '=', lineId)
    .where((eb) => eb.or([wasShown, eb('auto_provision', '=', false)]))
    .execute();
  if (known.length > 0) await askToResync(tx, lineId);
  await renewPorts(tx, known);
}

function renewPorts(tx: Tx, ports: { id: string }[]): Promise<void> {
  return setPortLogins(
    tx,
    ports.map(({ id }) => ({ id, sip_username: newUsername('p'), sip_password: null })),
  );
}

interface Adoption extends Account, LineIds {
  port_id: string | undefined;
}

/** Gives each new line, or the port that it has just been put on, the account that its phone has from another switch. */
export async function adoptAccounts(tx: Tx, vault: Vault, adoptions: Adoption[]): Promise<void> {
  if (adoptions.length === 0) return;
  for (const { user_id, password } of adoptions) {
    if (!/^[a-z\d][\w.+-]{1,63}$/i.test(user_id))
      throw invalid({ user_id: 'Must be 2 to 64 letters, digits or the signs . _ + -' });
    if (!/^[!-~]{1,128}$/.test(password))
      throw invalid({ password: 'Must be at most 128 characters, without spaces or accents.' });
  }
  const names = adoptions.map(({ user_id }) => user_id);
  const { rows: taken } =
    await sql`select from unnest(${names}::text[]) as name where not claim_sip_username(name)`.execute(tx);
  const isRepeated = new Set(names.map((name) => name.toLowerCase())).size < names.length;
  if (taken.length > 0 || isRepeated || names.some((name) => switchOwnNames.test(name)))
    throw conflict('This username is taken. Leave it empty, and the phone gets a new one.', 'user_id');

  await storeAccounts(
    tx,
    vault,
    adoptions.filter(({ port_id }) => !port_id),
  );
  const ofPorts = adoptions.flatMap((adoption) =>
    adoption.port_id ? { id: adoption.port_id, ...sealed(vault, adoption) } : [],
  );
  await setPortLogins(tx, ofPorts);
}

async function drawAccount(tx: Tx, vault: Vault, { id, customer_id }: Line): Promise<Account> {
  const account = newAccount('l');
  await storeAccounts(tx, vault, [{ id, customer_id, ...account }]);
  return account;
}

async function storeAccounts(tx: Tx, vault: Vault, accounts: (Account & LineIds)[]): Promise<void> {
  if (accounts.length === 0) return;
  await tx
    .insertInto('line_accounts')
    .values(
      accounts.map(({ id, customer_id, ...account }) => ({ id, customer_id, ...sealed(vault, account) })),
    )
    .onConflict((existing) =>
      existing.column('id').doUpdateSet(({ ref }) => ({
        sip_username: ref('excluded.sip_username'),
        sip_password: ref('excluded.sip_password'),
        registered_until: null,
      })),
    )
    .execute();
}

export function sealed(
  vault: Vault,
  { user_id, password }: Account,
): { sip_username: string; sip_password: string } {
  return { sip_username: user_id, sip_password: vault.seal(password, user_id) };
}

export function newAccount(kind: 'l' | 's'): Account {
  return { user_id: newUsername(kind), password: randomBytes(12).toString('hex') };
}

/** The first letter keeps the names of ports, lines and softphones apart. */
function newUsername(kind: 'p' | 'l' | 's'): string {
  return kind + randomBytes(10).toString('hex').slice(1);
}
