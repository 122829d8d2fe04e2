// The fixtures stand for the backups that operators hold. They are never made again: a new release adds a file.
import { forwardingRules } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { backupFixture, demoEnv, restoreFixture, signInToDemo } from '../../testing/demoBackup';
import { startTestServer } from '../../testing/testServer';
import { acceptsSecret } from '../secretCheck';
import { unpack } from './format';

type Row = Record<string, string | null>;

/** What an upgrade is meant to change. Any other difference is lost data. */
const meantToGo: Record<string, (row: Row) => boolean> = {
  // A schedule empties the trash.
  jobs: ({ kind }) => kind === 'messages.purge',
};
const meantToChange: Record<string, (row: Row) => Row> = {
  // Neither of these resellers had chosen the fixed PIN.
  partners: () => ({ random_voicemail_pin: 'true' }),
  // Nobody had chosen this ending, which was the column's default.
  follow_me: ({ no_answer_destination }) =>
    no_answer_destination === 'busy' ? { no_answer_destination: null } : {},
  // The switch treated every line as if these were on.
  phone_lines: () => ({
    sip_force_contact: 'true',
    sip_sticky_contact: 'true',
    sip_force_ping: 'true',
    incoming_fax_mode_machine_t38: 'true',
    outgoing_fax_machine_t38: 'true',
  }),
  // Who has never signed in has not accepted their invitation.
  users: ({ password_hash }) => (password_hash ? {} : { invited: 'true' }),
};
/** What is now stored in another form, read back as it was. */
const storedOtherwise: Record<string, string> = {
  ...Object.fromEntries(forwardingRules.map((rule) => [`call_forwarding.${rule}`, `${rule} ->> 'number'`])),
  'follow_me.no_answer_destination_extra': "no_answer_destination_extra ->> 'number'",
  'follow_me.destinations': `to_jsonb(array(
    select entry - 'destination' || jsonb_build_object('phone_number', entry #> '{destination,number}')
      from jsonb_array_elements(destinations) as entry))::text`,
  'ring_groups.fallback': `'{"hang_up": "busy", "line": "extension", "voicemail": "voicemail"}'::jsonb ->> (fallback ->> 'type')`,
  'users.read_only': "(role is not distinct from 'read_only')::text",
  'api_keys.read_only': "(role = 'read_only')::text",
  // Each has gained its type.
  'subscriptions.sold_addons': `to_jsonb(array(select sold - 'type' from jsonb_array_elements(sold_addons) as sold))::text`,
  'ring_groups.fallback_extension_id': "fallback ->> 'extension_id'",
};
/** Worked out again from the other tables. */
const derived = /_(summary|tally)$|^switch_changes$/;

async function tablesIn(fixture: string) {
  const tables: { table: string; columns: string[]; rows: Row[] }[] = [];
  for await (const entry of (await unpack(backupFixture(fixture))).entries) {
    const last = tables.at(-1)!;
    if (typeof entry !== 'string') tables.push({ ...entry, rows: [] });
    else last.rows.push(Object.fromEntries(JSON.parse(entry).map((value, at) => [last.columns[at], value])));
  }
  return tables.filter(({ table }) => !derived.test(table));
}

const serve = (fixture: string) => startTestServer({ open: () => restoreFixture(fixture), env: demoEnv });
const servers = { 'demo-format-1': await serve('demo-format-1'), '0.1.0': await serve('0.1.0') };

describe.each(Object.entries(servers))('%s', (fixture, server) => {
  test('every value in the file is in the database', async () => {
    const tables = await tablesIn(fixture);
    expect(tables.find(({ table }) => table === 'customers')?.rows).toHaveLength(212);

    const lost = {};
    for (const { table, columns, rows } of tables) {
      const values = sql.join(
        columns.map((column) =>
          sql.raw(`${storedOtherwise[`${table}.${column}`] ?? `"${column}"::text`} as "${column}"`),
        ),
      );
      const stored = await server.database.owner.transaction().execute(async (tx) => {
        await sql`set local timezone = 'UTC'`.execute(tx);
        return sql<Row>`select ${values} from ${sql.id(table)}`.execute(tx);
      });
      const present = new Set(stored.rows.map((row) => JSON.stringify(row)));
      const isKept = (row: Row) =>
        [row, { ...row, ...meantToChange[table]?.(row) }].some((form) => present.has(JSON.stringify(form)));
      const example = rows.find((row) => !isKept(row) && !meantToGo[table]?.(row));
      if (example) lost[table] = example;
    }
    expect(lost).toEqual({});
  });

  test('staff sign in, and find their own customers', async () => {
    expect(await acceptsSecret(server.database, demoEnv.PATCHBAY_SECRET)).toBe(true);
    expect((await (await signInToDemo(server, 'partner')).get('/v2/customers')).total).toBe(200);
  });
});

test("a phone's password opens with the secret", async () => {
  const staff = await signInToDemo(servers['demo-format-1'], 'partner');
  const port = '/v2/devices/226100ba-9a71-4e29-9dc0-a3e81bb77cb6/ports/b880886e-25b5-4081-ac45-8b84e6b3bdd0';
  expect(await staff.post(`${port}/credentials/reveal`)).toEqual({
    username: 'p406f59f1cdf636d1899',
    password: '0fd6946abc75ee367573139c',
  });
});

describe('0.1.0 answers as it did', () => {
  const server = servers['0.1.0'];
  const [customer, line] = ['d088d181-201f-4396-b753-3d3b5a89e14b', 'a79139d5-b25f-4cab-a597-8f8201d940e2'];

  test('its API key counts each list', async () => {
    const key = server.client('pbk_2670821158fdd9e0bddef7a31d73a5d399bd889136b4ea057019a972bed2e548');
    const totals = { phone_lines: 287, phone_numbers: 316, devices: 292, subscriptions: 177, extensions: 49 };
    for (const [list, total] of Object.entries(totals))
      expect([list, (await key.get(`/v2/${list}`)).total]).toEqual([list, total]);
  });

  test("a line's own login", async () => {
    const staff = await signInToDemo(server, 'partner');
    expect(await staff.get(`/v2/customers/${customer}/phone_lines/${line}/sip_credentials`)).toMatchObject({
      user_id: 'l1990bff9b916341c332',
      password: 'b1c4f5b34d350c0b466114b3',
    });
  });

  test('a voicemail plays', async () => {
    const staff = await signInToDemo(server, 'partner');
    const message = 'c14b3f67-563a-4916-b4fc-c9d4e7d0aa7f';
    const audio = await staff.get(`/v2/phone_lines/${line}/voicemail/messages/${message}/audio`);
    expect([audio.toString('latin1', 0, 4), audio.length]).toEqual(['RIFF', 1644]);
  });
});
