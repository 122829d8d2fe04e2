import { BlockList, isIPv6 } from 'node:net';
import type { Database } from '../core/database/Database';
import { StartError } from '../core/StartError';
import { hashPassword, isPassword } from '../identity/passwords';
import { setPassword } from '../identity/setPassword';

export const knownPassword = 'Patchbay-demo1';
const shortestPassword = 8;

/** Fixed, so that a database shows by itself whether it holds the demo. */
export const demoPartnerIds = {
  reseller: '0de30000-0000-4000-8000-000000000001',
  rival: '0de30000-0000-4000-8000-000000000002',
};

export const accounts = {
  staff: { email: 'partner@demo.example', first_name: 'Dana', last_name: 'Whitfield' },
  support: { email: 'support@demo.example', first_name: 'Priya', last_name: 'Raman' },
  billing: { email: 'billing@demo.example', first_name: 'Tomás', last_name: 'Ibarra' },
  readOnly: { email: 'readonly@demo.example', first_name: 'Omar', last_name: 'Haddad' },
  endUser: { email: 'customer@demo.example', first_name: 'Elena', last_name: 'Núñez' },
  manager: { email: 'manager@demo.example', first_name: 'Hana', last_name: 'Novak' },
  rival: { email: 'rival@demo.example', first_name: 'Victor', last_name: 'Lindqvist' },
};

const loopback = new BlockList();
loopback.addSubnet('127.0.0.0', 8);
loopback.addAddress('::1', 'ipv6');

/** The password of the demo's accounts. The published one is only good for a server that nobody else can reach. */
export function demoPassword(chosen: string | undefined, host: string): string {
  const password = chosen || knownPassword;
  if (password.length < shortestPassword) {
    throw new StartError(`PATCHBAY_DEMO_PASSWORD must be at least ${shortestPassword} characters long.`);
  }
  const isLocal = host === 'localhost' || loopback.check(host, isIPv6(host) ? 'ipv6' : 'ipv4');
  if (password === knownPassword && !isLocal) {
    throw new StartError(
      `The demo's password is public. To serve it on HOST ${host}, set PATCHBAY_DEMO_PASSWORD to another.`,
    );
  }
  return password;
}

export function signInNotes(password: string): string[] {
  const roles = [
    [accounts.staff.email, "the reseller's staff"],
    [accounts.support.email, 'staff with the role Support'],
    [accounts.billing.email, 'staff with the role Billing'],
    [accounts.readOnly.email, 'read-only staff'],
    [accounts.endUser.email, 'one of its customers'],
    [accounts.manager.email, "an office's own administrator"],
    [accounts.rival.email, 'a second reseller'],
  ] as const;
  const shown = password === knownPassword ? password : 'in PATCHBAY_DEMO_PASSWORD';
  return [
    `Sign in with the password ${shown} as`,
    ...roles.map(([email, role]) => `  ${email.padEnd(23)}${role}`),
  ];
}

/** Makes `password` the one that works, whatever the demo was last started with. */
export async function resetPasswords(database: Database, password: string): Promise<void> {
  for (const { id, partner_id, password_hash } of await storedAccounts(database)) {
    if (await isPassword(password, password_hash)) continue;
    const hash = await hashPassword(password);
    await database.as({ partnerId: partner_id })((tx) => setPassword(tx, id, hash));
  }
}

/** Stops a real server from opening a database to which everyone has the password. */
export async function refuseKnownPassword(database: Database): Promise<void> {
  for (const { password_hash } of await storedAccounts(database)) {
    if (await isPassword(knownPassword, password_hash)) {
      throw new StartError(
        'This database holds the demo, whose password is public. Add --demo, or use another PATCHBAY_DATA_DIR or DATABASE_URL.',
      );
    }
  }
}

async function storedAccounts(database: Database) {
  const emails = Object.values(accounts).map(({ email }) => email);
  const byPartner = Object.values(demoPartnerIds).map((partnerId) =>
    database.as({ partnerId })((tx) =>
      tx
        .selectFrom('users')
        .select(['id', 'partner_id', 'password_hash'])
        .where('email', 'in', emails)
        .execute(),
    ),
  );
  return (await Promise.all(byPartner)).flat();
}
