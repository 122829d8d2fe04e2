import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { migrate } from '../../core/database/migrate';
import { readMigrations } from '../../core/database/sqlFiles';
import { createEmptyDatabase } from '../../testing/database';

const { database, discard } = await createEmptyDatabase();
afterAll(discard);
const db = database.owner;
const [first, second] = [randomUUID(), randomUUID()];

const numbers = [
  ['imported while alone', first, '2024-01-01', 'local', 'reseller_inventory', 'only_reseller'],
  ['external', first, '2024-01-01', 'external', 'enabled', 'predates_proof'],
  ['still on its way', first, '2024-01-01', 'local', 'pending', 'none'],
  ['imported later', first, '2025-06-01', 'local', 'reseller_inventory', 'predates_proof'],
  ["the second reseller's", second, '2025-06-01', 'local', 'reseller_inventory', 'predates_proof'],
  ['bought', second, '2025-06-01', 'local', 'reseller_inventory', 'carrier'],
] as const;

const calls = [
  ['19005550123', 'local', 'premium'],
  ['15129760123', 'local', 'premium'],
  ['15215550123', 'international', 'premium'],
  ['17875550123', 'international', 'local'],
  ['18009760123', 'tollfree', 'tollfree'],
  ['18765550123', 'international', 'international'],
] as const;

await migrate(
  db,
  readMigrations().filter(({ name }) => name < '0089'),
  [],
);
await sql`
  insert into partners (id, name, initials, created_at)
  values (${first}, 'First', 'F', '2023-01-01'), (${second}, 'Second', 'S', '2025-01-01')`.execute(db);
for (const [index, [name, partner, created, type, status]] of numbers.entries())
  await sql`
    insert into phone_numbers (partner_id, friendly_name, number, number_display, number_national, country, type, status, created_at)
    values (${partner}, ${name}, ${`1919555010${index}`}, '', '', 'US', ${type}, ${status}, ${created})`.execute(
    db,
  );
await sql`
  insert into carrier_orders (partner_id, number_id)
  select partner_id, id from phone_numbers where friendly_name = 'bought'`.execute(db);
for (const [to, type] of calls)
  await sql`
    insert into calls (partner_id, switch_call_id, side, direction, start_time, to_number, cost_type)
    values (${first}, ${to}, 'caller', 'outbound', now(), ${to}, ${type})`.execute(db);
await migrate(db);

test('each stored number gets the proof that its history gives it', async () => {
  const stored = await db
    .selectFrom('phone_numbers')
    .select(['friendly_name', 'proof'])
    .orderBy('number')
    .execute();
  expect(stored).toEqual(numbers.map(([friendly_name, , , , , proof]) => ({ friendly_name, proof })));
});

test('logged calls get the cost types of today', async () => {
  const stored = await db.selectFrom('calls').select(['to_number', 'cost_type']).execute();
  expect(stored).toEqual(
    expect.arrayContaining(calls.map(([to_number, , cost_type]) => ({ to_number, cost_type }))),
  );
});
