import { randomUUID } from 'node:crypto';
import { withLine } from '../lines/testing/withLine';
import { startTestServer } from '../testing/testServer';
import { raiseAlerts } from './callingAlerts';

const server = await startTestServer();
const hourMs = 3_600_000;

async function setUp() {
  const { staff, line, transact } = await withLine(server);
  const began = Date.now() - 100 * hourMs;
  const at = (hour: number) => new Date(began + hour * hourMs);
  const callAbroad = (hour: number, minutes: number) =>
    transact((tx) =>
      tx
        .insertInto('calls')
        .values({
          customer_id: line.customer_id,
          switch_call_id: randomUUID(),
          side: 'caller',
          direction: 'outbound',
          cost_type: 'international',
          start_time: at(hour),
          ended_at: at(hour),
          duration: minutes * 60,
        })
        .execute(),
    );
  const alertsAt = async (hour: number) => {
    await transact((tx) => raiseAlerts(tx, at(hour)));
    return (await staff.get('/v2/calling_alerts')).data;
  };
  return { staff, at, callAbroad, alertsAt };
}

test('an alert outlasts its day, and grows with the calls that follow', async () => {
  const { at, callAbroad, alertsAt } = await setUp();
  await callAbroad(0, 40);
  expect(await alertsAt(1)).toEqual([]);
  await callAbroad(2, 40);
  expect(await alertsAt(3)).toMatchObject([{ customer_name: 'Ada Núñez', calls: 2, minutes: 80 }]);

  await callAbroad(20, 300);
  const grown = { since: at(0).toISOString(), until: at(20).toISOString(), calls: 3, minutes: 380 };
  expect(await alertsAt(25)).toMatchObject([grown]);
  expect(await alertsAt(99)).toMatchObject([grown]);
});

test('one that is dismissed stays away, is audited, and does not hide new calls', async () => {
  const { staff, callAbroad, alertsAt } = await setUp();
  await callAbroad(0, 90);
  const [{ id }] = await alertsAt(1);
  await staff.post(`/v2/calling_alerts/${id}/dismiss`);
  expect(await alertsAt(2)).toEqual([]);
  expect((await staff.get('/v2/audit_log?resource=calling_alerts')).total).toBe(1);

  await callAbroad(3, 70);
  expect(await alertsAt(4)).toMatchObject([{ calls: 1, minutes: 70 }]);
});

test('alerts are raised while nobody looks', async () => {
  const { staff, callAbroad } = await setUp();
  await callAbroad(99, 90);
  await server.runSchedules();
  expect((await staff.get('/v2/calling_alerts')).total).toBe(1);
});
