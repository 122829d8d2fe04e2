import { randomUUID } from 'node:crypto';
import { gradeOf } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { takeEvents } from '../../switch/intake';
import { startTestServer } from '../../testing/testServer';
import { callEvents } from '../testing/calls';
import { scoreOf } from './score';

const server = await startTestServer();
const clean = { lost_in_percent: 0, lost_out_percent: 0, jitter_ms: 2, round_trip_ms: 40 };

test.each([
  [{}, 4.4, 'good'],
  [{ lost_in_percent: 2 }, 4.2, 'good'],
  [{ lost_out_percent: 5 }, 3.9, 'fair'],
  [{ lost_in_percent: 10, lost_out_percent: 1 }, 3.4, 'poor'],
  [{ round_trip_ms: 800 }, 2.9, 'poor'],
  [{ round_trip_ms: null, jitter_ms: 150 }, 3.6, 'fair'],
  [{ lost_in_percent: 100, round_trip_ms: 60_000 }, 1, 'poor'],
])('%j scores %d, which is %s', (reading, score, grade) => {
  expect([scoreOf({ ...clean, ...reading }), gradeOf(score)]).toEqual([score, grade]);
});

/** A call that `line` answers, with loss at its phone, which the caller's end reports too. */
function lossyCall(line, start = {}) {
  const events = callEvents({ to: line.number, ...start });
  const { call_id, at } = events[0];
  const leg = { reason: 'ring', customer_id: line.customer_id, destination: { type: 'line', id: line.id } };
  const more = [
    { type: 'call.measured', ...clean, lost_out_percent: 14 },
    { type: 'call.measured', leg_id: 'phone', ...clean, lost_in_percent: 12 },
    { type: 'call.leg_started', leg_id: 'phone', ...leg },
    { type: 'call.leg_answered', leg_id: 'phone' },
  ];
  return [...events, ...more.map((event) => ({ id: randomUUID(), call_id, at, ...event }))];
}

test("each end is shown on its call and in its customer's days, however the events arrive, for 90 days", async () => {
  const { staff, add, transact } = await server.addPartner();
  const line = await add.line((await add.customer()).id);
  for (const event of lossyCall(line)) await transact((tx) => takeEvents(tx, [event]));

  const [call] = (await staff.get('/v2/cdr')).data;
  const ends = async () => (await staff.get(`/v2/call_logs/${call.id}/quality`)).data;
  expect(await ends()).toMatchObject([
    { phone_line_id: line.id, lost_in_percent: 12, score: 3.2 },
    { phone_line_id: null, score: 4.4 },
  ]);
  const { data: days } = await staff.get(`/v2/customers/${line.customer_id}/call_quality`);
  expect([days.length, days.filter(({ calls }) => calls > 0)]).toMatchObject([
    30,
    [{ calls: 1, poor_calls: 1, score: 3.2 }],
  ]);
  expect((await staff.get(`/v2/phone_lines/${line.id}/diagnosis`)).data).toContainEqual({
    finding: 'poor_calls',
    count: 1,
  });

  await transact((tx) => sql`update call_quality set measured_at = now() - interval '91 days'`.execute(tx));
  await server.runSchedules();
  expect(await ends()).toEqual([]);
});

test("of a call between two customers, each sees only their own phone's", async () => {
  const { staff, add, transact } = await server.addPartner();
  const [caller, callee] = [
    await add.line((await add.customer()).id),
    await add.line((await add.customer()).id),
  ];
  const { username } = await staff.post(`/v2/phone_lines/${caller.id}/softphones`, { name: 'Mobile' });
  await transact((tx) =>
    takeEvents(tx, lossyCall(callee, { endpoint: username, from: `+${caller.number}` })),
  );
  for (const { id } of [caller, callee]) {
    const [call] = (await staff.get(`/v2/cdr?phone_line_id=${id}`)).data;
    expect((await staff.get(`/v2/call_logs/${call.id}/quality`)).data).toMatchObject([{ phone_line_id: id }]);
  }
});
