import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { migrate } from '../core/database/migrate';
import { readMigrations } from '../core/database/sqlFiles';
import { get } from '../core/list/read';
import { ringGroups } from '../extensions/resource';
import { createEmptyDatabase } from '../testing/database';

const { database, discard } = await createEmptyDatabase();
afterAll(discard);
const [partnerId, customer, queue, recorded, plain] = Array.from({ length: 5 }, () => randomUUID());

await migrate(
  database.owner,
  readMigrations().filter(({ name }) => name < '0123'),
  [],
);
await sql
  .raw(
    `select set_config('app.partner_id', '${partnerId}', true);
     insert into partners (id, name, initials) values ('${partnerId}', 'First', 'F');
     insert into customers (id, first_name, last_name, email) values ('${customer}', 'A', 'B', 'a@mail.example');
     insert into phone_lines (id, customer_id, features, record_inbound)
     values ('${recorded}', '${customer}', '{}', true), ('${plain}', '${customer}', '{}', false);
     insert into extensions (id, customer_id, extension, display_name, kind) values ('${queue}', '${customer}', '600', 'Desk', 'ring_group');
     insert into ring_groups (id, customer_id, strategy, timeout) values ('${queue}', '${customer}', 'queue', 20);`,
  )
  .execute(database.owner);
await migrate(database.owner);
const transact = database.as({ partnerId });

test('a queue of five rounds keeps its callers as long as it did', async () => {
  expect(await transact((tx) => get(tx, ringGroups, queue))).toMatchObject({
    strategy: 'queue',
    timeout: 20,
    max_wait: 140,
  });
});

test('only a line that recorded already goes on without announcing it', async () => {
  const silent = await transact((tx) =>
    tx.selectFrom('phone_lines').select('id').where('announce_recording', '=', false).execute(),
  );
  expect(silent).toEqual([{ id: recorded }]);
});
