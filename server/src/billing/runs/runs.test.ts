import { startTestServer } from '../../testing/testServer';
import { biller } from '../testing/billing';
import { nextRunAfter } from './nextRun';
import { startRun, startRunIfDue } from './runs';

const server = await startTestServer();

test.each([
  ['off', '2026-03-01T00:00Z', undefined],
  ['daily', '2026-03-31T11:59Z', '2026-03-31T12:00'],
  ['daily', '2026-03-31T12:00Z', '2026-04-01T12:00'],
  ['monthly', '2026-12-04T20:00Z', '2026-12-05T12:00'],
  ['monthly', '2026-12-31T20:00Z', '2027-01-05T12:00'],
])('%s, after %s: %s', (schedule, now, next) => {
  expect(nextRunAfter({ schedule, run_day: 5 }, new Date(now))?.toISOString().slice(0, 16)).toBe(next);
});

test('a schedule runs when its time comes, once, and finalizes nothing unasked', async () => {
  const { staff, subscribe, transact } = await biller(await server.addPartner());
  await subscribe();
  const { next_run_at } = await staff.put('/v2/billing_settings', { schedule: 'daily' });
  const look = (laterMs: number) =>
    transact((tx) => startRunIfDue(tx, new Date(Date.parse(next_run_at) + laterMs)));
  await look(-1);
  expect((await staff.get('/v2/billing_runs')).total).toBe(0);

  await Promise.all([look(0), look(1)]);
  await server.runJobs();
  expect((await staff.get('/v2/billing_runs')).data).toMatchObject([
    { status: 'done', is_scheduled: true, created: 1, finalized: 0 },
  ]);
});

test('a job finishes a run whose server died', async () => {
  const { staff, subscribe, transact } = await biller(await server.addPartner());
  await subscribe();
  const id = await transact((tx) => startRun(tx, { finalize: false, headStartSeconds: 15 }, new Date()));
  await server.runJobs();
  expect(await staff.get(`/v2/billing_runs/${id}`)).toMatchObject({ status: 'done', checked: 1, created: 1 });
});
