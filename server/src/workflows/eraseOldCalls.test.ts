import { sql } from 'kysely';
import { recordedCall } from '../calls/testing/calls';
import { fillDialPlan } from '../extensions/testing/dialPlan';
import { withLine } from '../lines/testing/withLine';
import { startTestServer } from '../testing/testServer';

const server = await startTestServer();

/** A reseller with a recorded call and its leg for each age in days, and a conference's recording of the first. */
async function withCallsAged(...ages: number[]) {
  const partner = await withLine(server);
  const { line, transact } = partner;
  const ago = (days: number) => sql`now() - make_interval(days => ${days})`;
  for (const days of ages) {
    const id = await recordedCall(partner, line);
    await transact(async (tx) => {
      await tx
        .updateTable('calls')
        .set({ start_time: ago(days) })
        .where('id', '=', id)
        .execute();
      await sql`
        insert into call_legs (customer_id, switch_call_id, switch_leg_id, reason, destination, through_carrier, cost_type, start_time, duration)
        select customer_id, switch_call_id, id::text, 'dialed', '{"type": "hang_up"}', true, 'local', start_time, 60 from calls where id = ${id}`.execute(
        tx,
      );
    });
  }
  await fillDialPlan(partner, line.customer_id);
  await transact((tx) =>
    tx
      .updateTable('bridge_recordings')
      .set({ created_at: ago(ages[0]) })
      .execute(),
  );

  const kept = async () => {
    const { rows } = await transact((tx) =>
      sql`select (select count(*)::int from calls) as calls, (select count(*)::int from call_legs) as legs,
                 (select count(recording_id)::int from calls) as recorded,
                 (select count(*)::int from bridge_recordings) as conferences, (select count(*)::int from files) as files`.execute(
        tx,
      ),
    );
    return rows[0];
  };
  return { ...partner, kept };
}

const everything = { calls: 3, legs: 3, recorded: 3, conferences: 1, files: 4 };

test.each([
  [{}, everything],
  [{ keep_recordings_days: 30 }, { ...everything, recorded: 1, conferences: 0, files: 1 }],
  [{ keep_calls_days: 180 }, { calls: 2, legs: 2, recorded: 2, conferences: 0, files: 2 }],
  [
    { keep_calls_days: 180, keep_recordings_days: 365 },
    { calls: 2, legs: 2, recorded: 2, conferences: 0, files: 2 },
  ],
])("with %j a reseller keeps %j, and another's stay", async (settings, expected) => {
  const [own, other] = [await withCallsAged(181, 179, 29), await withCallsAged(181, 179, 29)];
  await own.staff.put('/v2/partner/settings', { name: 'Acme', ...settings });
  await server.runSchedules();
  expect([await own.kept(), await other.kept()]).toEqual([expected, everything]);
});

test('more calls than a batch go in one run, and the dashboard counts none of them', async () => {
  const { staff, transact } = await server.addPartner();
  await transact((tx) =>
    sql`insert into calls (switch_call_id, side, direction, start_time, ended_at)
        select gen_random_uuid(), 'callee', 'inbound', now() - interval '200 days', now() from generate_series(1, 2100)`.execute(
      tx,
    ),
  );
  const counted = async () =>
    (await transact((tx) => sql`select sum(inbound)::int from call_counts`.execute(tx))).rows[0].sum;
  expect(await counted()).toBe(2100);

  await staff.put('/v2/partner/settings', { keep_calls_days: 180 });
  await server.runSchedules();
  expect([(await staff.get('/v2/cdr')).total, await counted()]).toEqual([0, 0]);
});

test.each([{ keep_calls_days: 179 }, { keep_recordings_days: 0 }, { keep_calls_days: 3651 }])(
  '%j is refused',
  async (settings) => {
    const { staff } = await server.addPartner();
    const { status, body } = await staff.send('PUT', '/v2/partner/settings', settings);
    expect([status, Object.keys(body.errors)]).toEqual([422, Object.keys(settings)]);
  },
);
