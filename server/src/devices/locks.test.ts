import { sql } from 'kysely';
import { poll } from '../core/poll';
import { lockCustomer } from '../customers/customers';
import { freshMac } from '../testing/fixtures';
import { startTestServer } from '../testing/testServer';
import { handOver } from './assignment';
import { inService } from './testing/inService';

const server = await startTestServer();
// The embedded database has one connection, so nothing there ever waits for a lock.
const onPostgres = process.env.TEST_DATABASE_URL ? test : test.skip;

async function untilSomeoneWaits() {
  const waiting = sql`select from pg_stat_activity where datname = current_database() and pg_blocking_pids(pid) <> '{}'`;
  const look = async () => (await waiting.execute(server.database.owner)).rows[0];
  expect(await poll(look, { forMs: 3000, everyMs: 20 })).toBeDefined();
}

onPostgres('a device that changes hands while its replacement waits is not replaced', async () => {
  const { staff, add, transact, url, customer, device, read } = await inService(server);
  const next = await add.customer();
  const { replacing } = await transact(async (tx) => {
    await lockCustomer(tx, customer.id);
    const replacing = staff.send('POST', `${url}/replace`, { mac: freshMac() });
    await untilSomeoneWaits();
    await handOver(tx, [device.id], next.id);
    return { replacing };
  });
  expect(await replacing).toMatchObject({
    status: 409,
    body: { detail: expect.stringMatching(/just assigned/) },
  });
  expect(await read()).toMatchObject({ status: 'enabled', customer_id: next.id });
});
