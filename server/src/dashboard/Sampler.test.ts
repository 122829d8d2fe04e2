import { inService } from '../devices/testing/inService';
import { silentLog } from '../testing/database';
import { startTestServer } from '../testing/testServer';
import { sampleEveryMs, Sampler } from './Sampler';

const server = await startTestServer();
const sampler = new Sampler(server.database.as(null), silentLog);
const dayMs = 24 * 3_600_000;

test("each period gets one sample of each partner's devices online", async () => {
  const { staff, transact } = await inService(server, { portNumbers: [1, 2] });
  const rival = await server.addPartner();
  const samplesOf = async (client) =>
    (await client.get('/v2/dashboard/activity')).device_samples.map(({ registered }) => registered);
  const now = Date.now();

  await sampler.tick(now - sampleEveryMs);
  await transact((tx) =>
    tx
      .updateTable('ports')
      .set({ registered_until: new Date(now + dayMs) })
      .execute(),
  );
  await Promise.all([sampler.tick(now), sampler.tick(now)]);

  expect(await samplesOf(staff)).toEqual([0, 1]);
  expect((await staff.get('/v2/devices/stats')).total_online).toBe(1);
  expect(await samplesOf(rival.staff)).toEqual([0, 0]);
});

test('samples are forgotten after two days, and visits once no range reaches them', async () => {
  const { staff, transact } = await server.addPartner();
  const rowsIn = async (table) => (await transact((tx) => tx.selectFrom(table).selectAll().execute())).length;
  await staff.post('/v2/page_views', { route: '/home' });
  await sampler.tick(Date.now());

  await sampler.tick(Date.now() + 91 * dayMs);
  expect([await rowsIn('device_samples'), await rowsIn('page_views')]).toEqual([1, 1]);
  await sampler.tick(Date.now() + 93 * dayMs);
  expect([await rowsIn('visits'), await rowsIn('page_views')]).toEqual([0, 0]);
});
