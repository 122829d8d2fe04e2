import { callEvents } from '../calls/testing/calls';
import { withLine } from '../lines/testing/withLine';
import { takeEvents } from '../switch/intake';
import { startTestServer } from '../testing/testServer';
import { activity } from './activity';
import { callsPerDay } from './callsPerDay';
import { unusualCallers } from './unusualCallers';

const server = await startTestServer();

async function setUp() {
  const partner = await withLine(server);
  const report = (events) => partner.transact((tx) => takeEvents(tx, events));
  const eventsOf = (fields = {}) => callEvents({ to: partner.line.number, ...fields });
  const receive = (...calls) => report(calls.flatMap(eventsOf));
  return { ...partner, report, eventsOf, receive };
}

describe('calls per day', () => {
  test.each([
    // A call just before the day, its first and its last moment, and one just after.
    ['23 hours', 'America/Chicago', '2025-03-09', '2025-03-09T06:00:00Z', '2025-03-10T05:00:00Z'],
    ['25 hours', 'America/Chicago', '2025-11-02', '2025-11-02T05:00:00Z', '2025-11-03T06:00:00Z'],
    ['no midnight', 'America/Santiago', '2025-09-07', '2025-09-07T04:00:00Z', '2025-09-08T03:00:00Z'],
    ['an odd offset', 'Asia/Kathmandu', '2025-06-02', '2025-06-01T18:15:00Z', '2025-06-02T18:15:00Z'],
  ])('a day with %s has the calls that the log has for it', async (_, zone, date, starts, ends) => {
    const { staff, transact, receive } = await setUp();
    const edges = [starts, ends].flatMap((edge) => [Date.parse(edge) - 1, Date.parse(edge)]);
    await receive(...edges.map((time) => ({ at: new Date(time).toISOString() })));

    const { days } = await transact((tx) => callsPerDay(tx, 7, { now: new Date(ends), zone }));
    expect(days.map(({ total }) => total)).toEqual([0, 0, 0, 0, 1, 2, 1]);
    expect(days[5].date).toBe(date);
    for (const day of days)
      expect((await staff.get(`/v2/cdr?start_time=on:${day.date}&tz=${zone}`)).total).toBe(day.total);
  });

  test('the counts follow a call as it ends, is reported again, and is deleted', async () => {
    const { staff, transact, report, eventsOf } = await setUp();
    const counts = () => staff.get('/v2/dashboard/calls?days=30');
    const events = eventsOf({ result: 'no_answer' });

    await report(events.slice(0, 1));
    expect(await counts()).toMatchObject({ total: 1, inbound: 1, outbound: 0, missed: 0 });
    await report(events);
    await report(events);
    expect(await counts()).toMatchObject({ total: 1, inbound: 1, missed: 1 });
    await transact((tx) => tx.deleteFrom('calls').execute());
    expect(await counts()).toMatchObject({ total: 0, inbound: 0, missed: 0 });
  });

  test.each([
    ['days=8', 'days'],
    ['days=7&tz=Mars/Olympus', 'tz'],
  ])('%s is refused', async (query, field) => {
    const { status, body } = await (
      await server.addPartner()
    ).staff.send('GET', `/v2/dashboard/calls?${query}`);
    expect([status, Object.keys(body.errors)]).toEqual([422, [field]]);
  });
});

describe('activity', () => {
  test("hours are those of the viewer's clock", async () => {
    const { transact, receive } = await setUp();
    await receive(
      { at: '2025-06-02T09:29:59Z' },
      { at: '2025-06-02T09:30:00Z' },
      { at: '2025-06-02T09:50:00Z' },
    );
    const viewpoint = { now: new Date('2025-06-02T10:00:00Z'), zone: 'Asia/Kolkata' };
    const { hours } = await transact((tx) => activity(tx, viewpoint));
    expect(hours).toHaveLength(24);
    expect(hours.slice(-2)).toEqual([
      { start: '2025-06-02T08:30:00.000Z', total: 1 },
      { start: '2025-06-02T09:30:00.000Z', total: 2 },
    ]);
  });

  test('a call is live until it ends', async () => {
    const { staff, report, eventsOf } = await setUp();
    const events = eventsOf();
    await report(events.slice(0, 2));
    expect((await staff.get('/v2/dashboard/activity')).live_calls).toMatchObject([
      { from_number: '19075550123', customer_name: 'Ada Núñez', is_answered: true },
    ]);
    await report(events);
    expect((await staff.get('/v2/dashboard/activity')).live_calls).toEqual([]);
  });
});

test('a trend compares with as many days before, up to the same time of day', async () => {
  const { staff, receive } = await setUp();
  const hoursAgo = (hours: number) => ({ at: new Date(Date.now() - hours * 3_600_000).toISOString() });
  await receive(hoursAgo(0), hoursAgo(24), hoursAgo(7 * 24 + 1), hoursAgo(15 * 24));
  expect(await staff.get('/v2/dashboard/trends?days=7')).toMatchObject({
    calls: { now: 2, before: 1 },
    new_customers: { now: 1, before: 0 },
    new_revenue: [],
  });
});

describe('unusual callers', () => {
  test("today's international minutes are reported to their own partner, and equal the log", async () => {
    const { staff, line, transact, receive } = await setUp();
    const abroad = { forwarded_to: '+442079460123' };
    await receive(abroad, abroad, {});
    await transact((tx) => tx.updateTable('calls').set({ duration: 3600 }).execute());
    const { date, data } = await staff.get('/v2/dashboard/unusual_callers');
    expect(data).toEqual([
      {
        customer_id: line.customer_id,
        customer_name: 'Ada Núñez',
        calls_today: 2,
        minutes_today: 120,
        usual_minutes: 0,
      },
    ]);
    expect((await staff.get(`/v2/cdr?cost_type=international&start_time=on:${date}`)).total).toBe(2);
    expect((await (await server.addPartner()).staff.get('/v2/dashboard/unusual_callers')).data).toEqual([]);
  });

  test("the days before count as their usual, and end at the viewer's midnight", async () => {
    const year = new Date().getUTCFullYear() + 2;
    const at = (day: string) => `${year}-06-${day}:00:00Z`;
    const { transact, line } = await setUp();
    const hours = ['20T03', '20T12', ...Array.from({ length: 6 }, (_, index) => `1${index}T12`)];
    const rows = hours.map((hour) => ({
      customer_id: line.customer_id,
      switch_call_id: `${line.id} ${hour}`,
      side: 'caller',
      direction: 'outbound',
      cost_type: 'international',
      start_time: at(hour),
      ended_at: at(hour),
      duration: 3600,
    }));
    await transact((tx) => tx.insertInto('calls').values(rows).execute());
    const seenFrom = async (zone: string) =>
      (await transact((tx) => unusualCallers(tx, { now: new Date(at('20T18')), zone }))).data;

    expect(await seenFrom('UTC')).toMatchObject([{ minutes_today: 120, usual_minutes: 12 }]);
    // There the first call was yesterday's, which leaves 60 minutes against a usual 14.
    expect(await seenFrom('America/Chicago')).toEqual([]);
  });
});
