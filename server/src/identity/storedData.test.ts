// What the migrations make of data that was stored before hosts, invitations, logins, PINs and lines had their rules.
import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { applyMigration, migrate, prepareSchema } from '../core/database/migrate';
import { readMigrations } from '../core/database/sqlFiles';
import { createEmptyDatabase } from '../testing/database';

const [teal, plain, living, deleted, kept, vacant, reassigned, orphaned] = Array.from(
  { length: 8 },
  () => `'${randomUUID()}'`,
);

async function migrated(rows: string) {
  const { database, discard } = await createEmptyDatabase();
  afterAll(discard);
  await prepareSchema(database.owner);
  await database.owner.transaction().execute(async (tx) => {
    for (const migration of readMigrations().filter(({ name }) => name < '0086'))
      await applyMigration(tx, migration);
    await sql.raw(`select set_config('app.partner_id', ${teal}, true); ${rows}`).execute(tx);
  });
  await migrate(database.owner);
  return async (query: string) => (await sql.raw(query).execute(database.owner)).rows;
}

const addTeal = `insert into partners (id, name, initials, login_host) values (${teal}, 'Teal', 'T', 'teal.example');`;
const alone = await migrated(addTeal);
const shared = await migrated(`
  ${addTeal}
  insert into partners (id, name, initials) values (${plain}, 'Plain', 'P');
  insert into customers (id, first_name, last_name, email, status)
  values (${living}, 'A', 'B', 'a@mail.example', 'enabled'), (${deleted}, 'C', 'D', 'c@mail.example', 'deleted');
  insert into phone_lines (id, customer_id, features)
  values (${kept}, ${living}, '{}'), (${vacant}, ${living}, '{}'), (${reassigned}, ${living}, '{}'), (${orphaned}, ${deleted}, '{}');
  insert into line_accounts (id, customer_id, sip_username, sip_password)
  values (${kept}, ${living}, 'kept', 'x'), (${orphaned}, ${deleted}, 'orphaned', 'x');
  insert into users (customer_id, email, first_name, last_name, password_hash)
  values (${living}, 'password@mail.example', 'A', 'B', 'x'), (${living}, 'provider@mail.example', 'A', 'B', null);
  insert into sessions (user_id, expires_at) select id, now() from users where email like 'provider%';

  select set_config('app.user_id', gen_random_uuid()::text, true);
  update partners set random_voicemail_pin = true where id = ${teal};
  update partners set random_voicemail_pin = false where id = ${teal};
  insert into users (customer_id, email, first_name, last_name, is_business_user, phone_line_id)
  values (${living}, 'stays@mail.example', 'A', 'B', true, ${kept}), (${living}, 'left@mail.example', 'A', 'B', true, ${vacant}),
         (${living}, 'left2@mail.example', 'A', 'B', true, ${reassigned});
  delete from users where email like 'left%';
  insert into users (customer_id, email, first_name, last_name, is_business_user, phone_line_id)
  values (${living}, 'next@mail.example', 'A', 'B', true, ${reassigned});`);

test("the only reseller's host is proven, and that of one among several is a claim", async () => {
  const brand = `select name from brand_for_host('teal.example')`;
  expect([await alone(brand), await shared(brand)]).toEqual([[{ name: 'Teal' }], []]);
});

test('a user who never signed in becomes an invitation', async () => {
  expect(await shared('select email from users where not invited order by 1')).toEqual([
    { email: 'password@mail.example' },
    { email: 'provider@mail.example' },
  ]);
});

test("a deleted customer's login is revoked", async () => {
  expect(await shared('select sip_username from line_accounts')).toEqual([{ sip_username: 'kept' }]);
});

test('PINs become random, unless the reseller had turned that off', async () => {
  expect(await shared('select name, random_voicemail_pin as random from partners order by 1')).toEqual([
    { name: 'Plain', random: true },
    { name: 'Teal', random: false },
  ]);
});

test('lines that have left a user are known, and a vacant one is cleared for the next', async () => {
  expect(
    await shared('select quote_literal(id) as id, has_former_settings from vacated_lines order by 2'),
  ).toEqual([
    { id: reassigned, has_former_settings: false },
    { id: vacant, has_former_settings: true },
  ]);
});
