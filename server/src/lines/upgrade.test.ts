import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { migrate } from '../core/database/migrate';
import { readMigrations } from '../core/database/sqlFiles';
import { get } from '../core/list/read';
import { readInternationalCalling } from '../customers/international/policy';
import { ringGroups } from '../extensions/resource';
import { createEmptyDatabase } from '../testing/database';
import { callForwarding, followMe } from './calls/resource';

const { database, discard } = await createEmptyDatabase();
afterAll(discard);
const [partnerId, abroad, homebody, line, desk] = Array.from({ length: 5 }, () => randomUUID());
const groups = ['busy', 'voicemail', 'extension'].map((fallback) => ({ id: randomUUID(), fallback }));
const entry = {
  phone_number: '+442079460123',
  enabled: true,
  delay: 5,
  timeout: 30,
  confirm: true,
  order: 1,
};
const longAgo = '2025-01-01T00:00:00.000Z';

await migrate(
  database.owner,
  readMigrations().filter(({ name }) => name < '0111'),
  [],
);
await sql
  .raw(
    `select set_config('app.partner_id', '${partnerId}', true);
     insert into partners (id, name, initials) values ('${partnerId}', 'First', 'F');
     insert into customers (id, first_name, last_name, email, updated_at)
     values ('${abroad}', 'A', 'B', 'a@mail.example', '${longAgo}'), ('${homebody}', 'C', 'D', 'c@mail.example', '${longAgo}');
     insert into phone_lines (id, customer_id, features, international_calling) values ('${line}', '${abroad}', '{}', true);
     insert into call_forwarding (id, customer_id, always_enabled, always, busy, updated_at)
     values ('${line}', '${abroad}', true, '+12125550100', '+12125550101', '${longAgo}');
     insert into follow_me (id, customer_id, no_answer_destination, no_answer_destination_extra, destinations)
     values ('${line}', '${abroad}', 'busy', '+12125550102', '${JSON.stringify([entry])}');
     insert into extensions (id, customer_id, extension, display_name) values ('${desk}', '${abroad}', '101', 'No line');
     ${groups
       .map(
         ({ id, fallback }, index) => `
       insert into extensions (id, customer_id, extension, display_name, kind) values ('${id}', '${abroad}', '60${index}', 'G', 'ring_group');
       insert into ring_groups (id, customer_id, strategy, timeout, fallback, fallback_extension_id)
       values ('${id}', '${abroad}', 'all', 20, '${fallback}', '${desk}');`,
       )
       .join('')}`,
  )
  .execute(database.owner);
await migrate(database.owner);
const transact = database.as({ partnerId });

test('stored forwarding and Follow-Me read as before, and as destinations', async () => {
  expect(await transact((tx) => get(tx, callForwarding, line))).toMatchObject({
    always: '+12125550100',
    always_destination: { type: 'number', number: '+12125550100' },
    busy: '+12125550101',
    offline: null,
    updated_at: longAgo,
  });
  expect(await transact((tx) => get(tx, followMe, line))).toMatchObject({
    no_answer_destination: 'busy',
    no_answer_destination_extra: '+12125550102',
    destinations: [entry],
  });
});

test.each(groups)(
  'a fallback to $fallback keeps its extension, though that has no line',
  async ({ id, fallback }) => {
    expect(await transact((tx) => get(tx, ringGroups, id))).toMatchObject({
      fallback,
      fallback_extension_id: desk,
    });
  },
);

test('a customer who could call abroad keeps every country, and another gets the usual ones', async () => {
  const policyOf = (id: string) => transact((tx) => readInternationalCalling(tx, id));
  expect(await policyOf(abroad)).toEqual({ countries: null, satellite: false, daily_minutes: 300 });
  expect((await policyOf(homebody)).countries).toContain('MX');
});
