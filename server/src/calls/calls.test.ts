import { sql } from 'kysely';
import { mostFound } from '../core/list/bySearchIndex';
import { withLine } from '../lines/testing/withLine';
import { switchToken } from '../switch/testing/phones';
import { startTestServer } from '../testing/testServer';
import { callEvents } from './testing/calls';

const server = await startTestServer({ env: { PATCHBAY_SWITCH_TOKEN: switchToken } });
const report = (events: object[]) => server.client(switchToken).post('/switch/v1/events', events);

/** A line whose customer has had its number since last year. */
async function withOldLine() {
  const setting = await withLine(server);
  await setting.transact((tx) =>
    tx.updateTable('number_assignments').set({ started_at: '2025-01-01' }).execute(),
  );
  return { ...setting, endUser: await setting.signInAs({ customer_id: setting.line.customer_id }) };
}

const rowsIn = (csv: Buffer) => csv.toString().trimEnd().split('\r\n').slice(1);

test("a date range is in the viewer's time zone", async () => {
  const { staff, line } = await withOldLine();
  await report(
    ['2026-03-01T04:30:00Z', '2026-03-01T05:30:00Z'].flatMap((at) => callEvents({ to: line.number, at })),
  );
  const march = await staff.get('/v2/cdr?start_time=between:2026-03-01,2026-03-31&tz=America/New_York');
  expect(march.data).toMatchObject([{ start_time: '2026-03-01T05:30:00.000Z' }]);
});

test('an export holds every matching call, whatever the page size', async () => {
  const { staff, endUser, line } = await withOldLine();
  const results = Array.from({ length: 150 }, (_, index) => (index < 137 ? 'busy' : 'connected'));
  await report(results.flatMap((result) => callEvents({ to: line.number, result })));
  expect(rowsIn(await staff.get('/v2/cdr?result=busy&limit=20&format=csv'))).toHaveLength(137);
  expect(rowsIn(await endUser.get('/v2/call_logs?result=busy&limit=20&format=csv'))).toHaveLength(137);
});

test('a search finds the same calls whether few match or many', async () => {
  const { staff, transact } = await server.addPartner();
  await transact((tx) =>
    sql`insert into calls (switch_call_id, side, direction, start_time, ended_at, from_number, from_name)
        select 'found.' || n, 'callee', 'inbound', now() - n * interval '1 minute', now(), 13035500000 + n,
               case when n % 1000 = 0 then 'Zoë O''Hara' end
          from generate_series(1, ${mostFound + 100}::int) as n`.execute(tx),
  );
  const found = async (query: string) => {
    const { total, data } = await staff.get(`/v2/cdr?limit=2&${query}`);
    return [total, ...data.map(({ from_number }) => from_number.slice(-4))];
  };
  expect(await found('q=303-55')).toEqual([mostFound + 100, '0001', '0002']);
  expect(await found('q=(303) 550-0042')).toEqual([1, '0042']);
  expect(await found("q=o'hara zo&page=2")).toEqual([5, '3000', '4000']);
  expect(await found('q=zo&sort=start_time')).toEqual([5, '5000', '4000']);
  expect(await found('q=ohara&direction=outbound')).toEqual([0]);
});

test('a long log is counted only so far, and can still be paged and exported to its end', async () => {
  const { staff, transact } = await server.addPartner();
  await transact((tx) =>
    sql`insert into calls (switch_call_id, side, direction, start_time, ended_at)
        select 'long.' || n, 'callee', 'inbound', now() - (n / 7) * interval '1 minute', now()
          from generate_series(1, 10050) as n`.execute(tx),
  );
  expect(await staff.get('/v2/cdr')).toMatchObject({ total: 10_000, total_capped: true });
  const tenThousandth = await staff.get('/v2/cdr?page=500');
  expect([tenThousandth.total, tenThousandth.total_capped]).toEqual([10_050, undefined]);
  const rows = rowsIn(await staff.get('/v2/cdr?format=csv'));
  expect([rows.length, new Set(rows).size]).toEqual([10_050, 10_050]);
}, 30_000);

test("either party's number is found in any spelling, and the line's own by its digits", async () => {
  const { staff, line } = await withLine(server);
  await report(['+19075550111', '+19075550122'].flatMap((from) => callEvents({ to: line.number, from })));
  expect((await staff.get('/v2/cdr?q=(907) 555-0111')).data).toMatchObject([{ from_number: '19075550111' }]);
  expect((await staff.get(`/v2/cdr?number=${line.number}`)).total).toBe(2);
});

test("the other party goes by their name in the customer's contacts", async () => {
  const { endUser, line } = await withOldLine();
  await report(callEvents({ to: line.number }));
  await endUser.post('/v2/contacts', { name: 'Max', phone_number: '9075550123' });
  expect((await endUser.get('/v2/call_logs')).data).toMatchObject([{ contact_name: 'Max' }]);
});

test('calls stay with the customer of their time, through deletion, release and a late report', async () => {
  const { staff, endUser, line, url, add, signInAs, transact } = await withOldLine();
  await report(callEvents({ to: line.number, at: '2026-03-01T12:00:00Z' }));
  await staff.delete(url);
  await staff.post(`/v2/phone_numbers/${line.primary_number_id}/disconnect`);
  await transact((tx) =>
    tx
      .updateTable('phone_numbers')
      .set({ aging_until: new Date(0) })
      .execute(),
  );
  const next = await add.customer();
  await add.line(next.id, { primary_number_id: line.primary_number_id });

  await report([
    ...callEvents({ to: line.number, at: '2026-03-02T12:00:00Z' }),
    ...callEvents({ to: line.number }),
  ]);
  expect((await endUser.get('/v2/call_logs?embed=phone_line')).data).toMatchObject([
    { start_time: '2026-03-02T12:00:00.000Z', phone_line_id: null },
    { start_time: '2026-03-01T12:00:00.000Z', phone_line_id: line.id, phone_line: null },
  ]);
  expect((await (await signInAs({ customer_id: next.id })).get('/v2/call_logs')).total).toBe(1);

  await staff.delete(`/v2/customers/${next.id}`);
  await staff.delete(`/v2/phone_numbers/${line.primary_number_id}`);
  expect((await staff.get(`/v2/cdr?number=${line.number}`)).total).toBe(3);
});

test('a live call shows on its line, and to no other reseller', async () => {
  const [{ staff, line }, rival] = [await withLine(server), await withLine(server)];
  const [started, answered, ...rest] = callEvents({ to: line.number, from_name: 'Max' });
  const status = () => staff.get(`/v2/phone_lines/${line.id}/status`);
  await report([started]);
  expect(await status()).toMatchObject({
    state: 'live_call',
    call: {
      direction: 'inbound',
      callstate: 'ringing',
      cid_name: 'Max',
      cid_num: '19075550123',
      dest: line.number,
    },
  });
  await report([answered]);
  const { call } = await status();
  expect(call.callstate).toBe('active');
  expect(await staff.get('/v2/phone_lines/stats')).toMatchObject({ total_live_call: 1, total_registered: 0 });

  expect((await rival.staff.send('GET', `/v2/cdr/${call.id}`)).status).toBe(404);
  expect((await rival.staff.get(`/v2/cdr?q=${line.number}`)).total).toBe(0);
  expect(await rival.staff.get('/v2/phone_lines/stats')).toMatchObject({ total_live_call: 0 });

  await report(rest);
  expect(await status()).toMatchObject({ state: 'offline', call: null });
});

test('a call lists the changes to its line before it, and an end user only those that are theirs to see', async () => {
  const { staff, endUser, line, url, add } = await withOldLine();
  const sibling = await add.line(line.customer_id);
  await staff.put(`/v2/customers/${line.customer_id}/phone_lines/${sibling.id}`, { do_not_disturb: true });
  await staff.put(url, { sip_force_ping: false, features: { call_waiting: false } });
  await staff.put(url, { do_not_disturb: true });
  await endUser.post(`${url}/call_blocking`, { phone_number: '9075550123' });
  await report(callEvents({ to: line.number, result: 'blocked' }));
  await staff.put(url, { do_not_disturb: false });

  const [call] = (await staff.get('/v2/cdr')).data;
  const changes = async (client) => (await client.get(`/v2/call_logs/${call.id}/changes`)).data;
  const quiet = [{ name: 'do_not_disturb', before: false, after: true }];
  const forStaff = await changes(staff);
  expect(forStaff.slice(0, 2)).toMatchObject([
    { resource: 'blocked_numbers', action: 'create' },
    { user_name: 'Sam Staff', fields: quiet },
  ]);
  expect(forStaff[2].fields.map(({ name }) => name).sort()).toEqual([
    'features.call_waiting',
    'sip_force_ping',
  ]);
  const inSpanish = (await endUser.get(`/v2/call_logs/${call.id}/changes?language=es`)).data;
  expect(inSpanish.flatMap(({ in_words }) => in_words.map(({ field }) => field)).sort()).toEqual(
    inSpanish.flatMap(({ fields }) => fields.map(({ name }) => name)).sort(),
  );
  expect(inSpanish.flatMap(({ in_words }) => in_words)).toContainEqual(
    expect.objectContaining({ label: 'No molestar', after: 'Sí' }),
  );
  const forEndUser = await changes(endUser);
  expect(forEndUser.slice(0, 2)).toMatchObject([
    { resource: 'blocked_numbers' },
    { user_name: null, fields: quiet },
  ]);
  expect(JSON.stringify(forEndUser)).not.toMatch(/sip_|features/);
});
