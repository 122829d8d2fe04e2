// These read one after another, so that even a pool of many connections hands out the same one each time.
import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { createPartner } from '../../identity/partners';
import { createTestDatabase } from '../../testing/database';
import { mostPrepared, prepared } from './prepared';

const { database, discard } = await createTestDatabase();
afterAll(discard);

const [acme, rival] = [{ partnerId: randomUUID() }, { partnerId: randomUUID() }];
await database.as(acme)((tx) => createPartner(tx, 'Acme'));
await database.as(rival)((tx) => createPartner(tx, 'Rival'));

const reader = database.reader(acme);
const rowsOf = async (statement, db = reader) => (await statement.execute(db)).rows;
const quotient = (divisor) => prepared(sql`select 6 / ${divisor}::int as value`);

test('cannot write', async () => {
  await expect(rowsOf(sql`update partners set name = 'Changed'`)).rejects.toThrow('read-only transaction');
});

test('sends and receives values as a transaction does', async () => {
  const values = sql`
    select ${new Date(5)}::timestamptz as time, ${['a"b', null]}::text[] as list, ${Buffer.of(0, 255)}::bytea as bytes,
           ${{ é: 1 }}::jsonb as json, ${null}::int as nothing, ${''}::text as empty, 1::bigint as big, true as yes`;
  expect(await rowsOf(values)).toEqual(await database.as(acme)((tx) => rowsOf(values, tx)));
});

test('a prepared statement gives each scope its own rows, after its plan has settled too', async () => {
  const names = prepared(sql`select name from partners`);
  for (let turn = 0; turn < 7; turn++) expect(await rowsOf(names)).toEqual([{ name: 'Acme' }]);
  expect(await rowsOf(names, database.reader(rival))).toEqual([{ name: 'Rival' }]);
  expect(await rowsOf(names, database.reader(null))).toEqual([]);
});

test.each([1, 0])(
  'leaves nothing to the next user of the connection, after dividing by %d',
  async (divisor) => {
    const scope = { ...acme, userId: randomUUID(), customerId: randomUUID() };
    await rowsOf(quotient(divisor), database.reader(scope).withSetting('app.mark', 'set')).catch(() => []);
    const text = `
    select current_user = session_user as is_owner,
           concat(current_partner_id(), current_user_id(), current_customer_id(), current_setting('app.mark')) as settings`;
    // Straight on the readers' connection, with no scope of its own.
    expect(await database['pool'].batch([{ text, values: [] }])).toEqual([{ is_owner: true, settings: '' }]);
  },
);

test.each([
  ['is parsed', prepared(sql`select from nowhere`), 'does not exist'],
  ['is given its values', quotient('many'), 'invalid input'],
  ['runs', prepared(sql`select 1 / (2 - n) from generate_series(1, 2) as n`), 'division by zero'],
])('a prepared statement that fails as it %s leaves the connection usable', async (_, failing, message) => {
  for (const divisor of [2, 3]) {
    await expect(rowsOf(failing)).rejects.toThrow(message);
    expect(await rowsOf(quotient(divisor))).toEqual([{ value: 6 / divisor }]);
  }
});

test('a statement is not run in a scope that could not be entered', async () => {
  await expect(rowsOf(quotient(1), database.reader({ partnerId: '\0' }))).rejects.toThrow('invalid byte');
  expect(await rowsOf(quotient(1))).toEqual([{ value: 6 }]);
});

test('more statements than a connection keeps each give their own answer', async () => {
  const numbers = Array.from({ length: mostPrepared + 20 }, (_, at) => at);
  for (const value of [...numbers, ...numbers.toReversed()])
    expect(await rowsOf(prepared(sql`select ${sql.lit(value)} as value`))).toEqual([{ value }]);
  const [{ count }] = await rowsOf(sql`select count(*)::int from pg_prepared_statements`);
  expect(count).toBeGreaterThan(mostPrepared - 5);
  expect(count).toBeLessThanOrEqual(mostPrepared);
});
