import { randomUUID } from 'node:crypto';
import { callEvents } from '../calls/testing/calls';
import { faxTiff, voiceWav } from '../demo/media';
import { withLine } from '../lines/testing/withLine';
import { startTestServer } from '../testing/testServer';
import { switchToken } from './testing/phones';

const server = await startTestServer({ env: { PATCHBAY_SWITCH_TOKEN: switchToken } });
const agent = server.client(switchToken);
const report = (events: unknown[]) => agent.post('/switch/v1/events', events);
const event = (type: string, fields = {}) => ({
  id: randomUUID(),
  type,
  at: new Date().toISOString(),
  ...fields,
});
const audio = voiceWav(3, 'intake');

async function upload(content: Buffer) {
  const id = `${randomUUID()}.bin`;
  await agent.put(`/switch/v1/media/${id}`, content);
  return id;
}

async function withPhone() {
  const setting = await withLine(server);
  const { staff, url, line } = setting;
  const calls = async () => (await staff.get(`/v2/cdr?phone_line_id=${line.id}`)).data;
  return { ...setting, calls, endpoint: (await staff.get(`${url}/sip_credentials`)).user_id };
}

const orders = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));

describe('calls', () => {
  test('every order of arrival gives the same record', async () => {
    const { staff, line } = await withLine(server);
    const shuffled = orders([0, 1, 2, 3]).map((order) => {
      const events = callEvents({ to: `+${line.number}`, result: 'voicemail' });
      return order.map((index) => events[index]);
    });
    for (const turn of [0, 1, 2, 3]) await report(shuffled.map((events) => events[turn]));
    const record = {
      direction: 'inbound',
      result: 'voicemail',
      duration: 60,
      cause: 'NORMAL_CLEARING',
      codec: 'PCMU',
    };
    expect((await staff.get('/v2/cdr?limit=100')).data).toMatchObject(Array(24).fill(record));
  });

  test('an event counts once, within a batch and from two requests at once', async () => {
    const { calls, line } = await withPhone();
    const [a, b, c, d] = callEvents({ to: line.number });
    const receipts = await Promise.all([report([a, b, a, d]), report([d, c, b])]);
    expect(receipts[0].accepted + receipts[1].accepted).toBe(4);
    expect(await report([a, b, c, d])).toEqual({ accepted: 0, repeated: 4, unusable: [] });
    expect(await calls()).toMatchObject([{ duration: 60, result: 'connected' }]);
  });

  test('an unusable event is named, and stops no other', async () => {
    const { calls, line } = await withPhone();
    const good = callEvents({ to: line.number, from_name: 'Nul\0l \ud83d', added_later: 'ignored' });
    const bad = [
      null,
      event('call.teleported'),
      event('call.started', { call_id: 'x' }),
      event('call.ended', { call_id: 'x', at: '9999-01-01T00:00:00Z' }),
      event('call.recorded', { call_id: good[0].call_id, media_id: 'never-sent' }),
      event('fax.result', { fax_id: randomUUID(), delivered: true }),
    ];
    const { accepted, unusable } = await report([...bad, ...good]);
    expect(accepted).toBe(4);
    expect(unusable.map(({ reason }) => reason)).toEqual(
      [/^type:/, /^type:/, /^endpoint:/, /clock/, /Upload it/, /No such fax/].map((words) =>
        expect.stringMatching(words),
      ),
    );
    expect(await calls()).toMatchObject([{ from_name: 'Null ' }]);
    expect((await agent.send('POST', '/switch/v1/events', {})).status).toBe(422);
  });

  test("a call between two resellers' lines is in both logs, and its recording only in that of the one that records", async () => {
    const [caller, callee] = [await withPhone(), await withPhone()];
    await callee.staff.put(callee.url, { record_inbound: true });
    const events = callEvents({
      endpoint: caller.endpoint,
      from: caller.line.number,
      to: callee.line.number,
    });
    await report([event('call.recorded', { call_id: events[0].call_id, media_id: await upload(audio) })]);
    await report(events);

    expect(await caller.calls()).toMatchObject([
      { direction: 'outbound', action: 'placed', recording_id: null },
    ]);
    const [received] = await callee.calls();
    expect(received).toMatchObject({ direction: 'inbound', from_number: caller.line.number });
    expect((await callee.staff.get(`/v2/call_logs/${received.id}/recording`)).equals(audio)).toBe(true);
  });

  test("a call between one reseller's lines is local, and an outside caller cannot pass for a line", async () => {
    const { staff, add, line, endpoint } = await withPhone();
    const other = await add.line((await add.customer()).id);
    await report(callEvents({ endpoint, from: line.number, to: other.number }));
    await report(callEvents({ endpoint: 'trunk', from: line.number, to: other.number }));
    expect((await staff.get('/v2/cdr?sort=direction,action')).data).toMatchObject([
      { direction: 'inbound', phone_line_id: other.id },
      { direction: 'local', phone_line_id: line.id },
      { direction: 'local', phone_line_id: other.id },
    ]);
  });

  test('a call ends although its line was deleted meanwhile', async () => {
    const { staff, url, calls, endpoint } = await withPhone();
    const [started, ...rest] = callEvents({ endpoint, from: null, to: '+19075550100' });
    await report([started]);
    await staff.delete(url);
    await report(rest);
    expect(await calls()).toMatchObject([{ duration: 60 }]);
  });

  test('a restart closes the calls from before it, whenever they are reported, until their real end comes', async () => {
    const { staff, line } = await withLine(server);
    const startedAgo = (minutes) =>
      callEvents({ to: line.number, at: new Date(Date.now() - minutes * 60_000).toISOString() });
    const [early, late, after] = [startedAgo(30), startedAgo(20), startedAgo(5)];
    await report([early[0], after[0]]);
    await report([event('switch.started', { at: new Date(Date.now() - 10 * 60_000).toISOString() })]);
    await report([late[0], early[1]]);
    const lost = { result: 'internal_error', cause: 'SWITCH_RESTARTED', ended_at: expect.any(String) };
    expect((await staff.get('/v2/cdr')).data).toMatchObject([{ ended_at: null }, lost, lost]);

    await report(early);
    expect((await staff.get('/v2/cdr')).data[2]).toMatchObject({ result: 'connected', duration: 60 });
  });
});

describe('media', () => {
  test('is judged by its content, and goes stale after a day', async () => {
    expect((await agent.send('PUT', '/switch/v1/media/a.wav', Buffer.from('<html>'))).status).toBe(422);
    const id = await upload(audio);
    expect((await agent.get(`/switch/v1/media/${id}`)).equals(audio)).toBe(true);
    await server.database.owner
      .updateTable('switch_media')
      .set({ received_at: new Date(0) })
      .execute();
    await report([]);
    expect((await agent.send('GET', `/switch/v1/media/${id}`)).status).toBe(404);
  });

  test('of stored files, the switch gets greetings and no others', async () => {
    const { transact, calls, line } = await withPhone();
    const events = callEvents({ to: line.number });
    await report([
      ...events,
      event('call.recorded', { call_id: events[0].call_id, media_id: await upload(audio) }),
    ]);
    const [{ recording_id }] = await calls();
    const fetch = async () => (await agent.send('GET', `/switch/v1/media/${recording_id}`)).status;
    expect(await fetch()).toBe(404);
    await transact((tx) =>
      tx.updateTable('voicemail_boxes').set({ greeting_file_id: recording_id }).execute(),
    );
    expect(await fetch()).toBe(200);
  });

  test.each([
    ['voicemail.received', 'voicemail_messages', audio, faxTiff([['Hello']])],
    ['fax.received', 'fax_messages', faxTiff([['Hello']]), audio],
  ])(
    '%s is delivered once, and can be sent again after a refusal',
    async (type, table, content, wrongKind) => {
      const { transact, line } = await withLine(server);
      const message = event(type, {
        line_id: line.id,
        from: '+19075550123',
        media_id: await upload(wrongKind),
      });
      expect((await report([message])).unusable).toMatchObject([{ id: message.id }]);
      await agent.put(`/switch/v1/media/${message.media_id}`, content);
      expect(await report([message, message])).toEqual({ accepted: 1, repeated: 1, unusable: [] });
      expect(await transact((tx) => tx.selectFrom(table).select('from_number').execute())).toEqual([
        { from_number: '+19075550123' },
      ]);
    },
  );
});

test("a line's status says from which port and over what its phone registered", async () => {
  const { staff, line, endpoint } = await withPhone();
  const expires_at = new Date(Date.now() + 60_000).toISOString();
  await agent.put('/switch/v1/registrations', [
    { username: endpoint, ip: '203.0.113.7', port: 5062, transport: 'TCP', expires_at },
  ]);
  expect(await staff.get(`/v2/phone_lines/${line.id}/status`)).toMatchObject({
    last_network_port: 5062,
    last_network_proto: 'tcp',
  });
});
