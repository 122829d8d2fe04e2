// What the switch keeps a copy of, so that phones register and 911 goes out while this server is away.
import { sql } from 'kysely';
import { Type, type Static, type TObject } from 'typebox';
import type { Transact, Tx } from '../core/database/Database';
import { route, type Route } from '../core/http/route';
import { poll } from '../core/poll';
import { id, nullable, object } from '../core/schema';
import { Since } from './schemas';
import type { SipHasher } from './SipHasher';

const Account = object({
  username: Type.String(),
  ha1: Type.String({ description: 'MD5 of `username:realm:password`, which is as secret as the password' }),
  line_id: id(),
  e911: nullable(Type.String({ description: 'The number to show on a call to 911, with its plus' })),
  emergency_only: Type.Boolean({ description: 'Its port or device is disabled' }),
  codecs: Type.Array(Type.String(), { description: 'In order of preference. Empty if it has none' }),
});

const Lamp = object({ line_id: id(), unread: Type.Integer(), heard: Type.Integer() });

export function stateRoutes(hasher: SipHasher): Route[] {
  const { realm, edition } = hasher;
  return [
    route({
      method: 'GET',
      path: '/switch/v1/accounts',
      summary: 'Wait until the accounts differ from `since`, and get them all',
      access: 'switch',
      query: Since,
      response: changed({ realm: Type.String(), accounts: Type.Optional(Type.Array(Account)) }),
      async handle({ query, transact, signal }) {
        const version = await nextVersion(transact, { subject: 'accounts', edition, signal, ...query });
        if (version === query.since) return { version, realm };
        return { version, realm, accounts: await transact((tx) => listAccounts(tx, hasher)) };
      },
    }),
    route({
      method: 'GET',
      path: '/switch/v1/lamps',
      summary:
        'Wait until the counts of voicemail differ from `since`, and get those of every line that has any',
      access: 'switch',
      query: Since,
      response: changed({ lamps: Type.Optional(Type.Array(Lamp)) }),
      async handle({ query, transact, signal }) {
        const version = await nextVersion(transact, { subject: 'lamps', edition, signal, ...query });
        if (version === query.since) return { version };
        const { rows } = await transact((tx) =>
          sql<Static<typeof Lamp>>`select * from voicemail_lamps()`.execute(tx),
        );
        return { version, lamps: rows };
      },
    }),
  ];
}

function changed<Fields extends TObject['properties']>(fields: Fields) {
  return object({
    version: Type.String({ description: 'If it is still `since`, the list is left out' }),
    ...fields,
  });
}

interface Watch extends Static<typeof Since> {
  subject: 'accounts' | 'lamps';
  edition: string;
  signal: AbortSignal;
}

/** It is read before the list, so a change between the two is sent again, and never missed. */
async function nextVersion(
  transact: Transact,
  { subject, edition, since, wait = 0, signal }: Watch,
): Promise<string> {
  await transact((tx) => sql`select forget_switch_changes()`.execute(tx));
  let version = '';
  await poll(
    async () => {
      const { rows } = await transact((tx) =>
        sql<{ mark: string }>`select switch_version(${subject}) as mark`.execute(tx),
      );
      version = `${edition}-${rows[0]?.mark}`;
      return version === since ? undefined : version;
    },
    { forMs: wait * 1000, everyMs: 250, signal },
  );
  return version;
}

interface StoredAccount {
  username: string;
  sealed_password: string;
  line_id: string;
  codecs: string[];
  number: string | null;
  is_enabled: boolean;
}

async function listAccounts(tx: Tx, hasher: SipHasher): Promise<Static<typeof Account>[]> {
  const { rows } = await sql<StoredAccount>`select * from sip_accounts()`.execute(tx);
  return rows.flatMap(({ username, sealed_password, line_id, codecs, number, is_enabled }) => {
    const ha1 = hasher.ha1(username, sealed_password);
    if (ha1 === undefined) return [];
    return {
      username,
      ha1,
      line_id,
      e911: number && `+${number}`,
      emergency_only: !is_enabled,
      codecs,
    };
  });
}
