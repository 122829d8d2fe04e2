import { withLine } from '../lines/testing/withLine';
import { startTestServer } from '../testing/testServer';
import { switchToken } from './testing/phones';

const server = await startTestServer({ env: { PATCHBAY_SWITCH_TOKEN: switchToken } });
const agent = server.client(switchToken);

const ask = (endpoint: string, to: string, from = '+13125550100', call_id = 'new') =>
  agent.post('/switch/v1/route', { call_id, endpoint, from, to });

async function withPhone(fields = {}) {
  const made = await withLine(server, fields);
  const { sip_username } = await server.database.owner
    .selectFrom('ports')
    .select('sip_username')
    .where('id', '=', made.device.ports[0].id)
    .executeTakeFirstOrThrow();
  return { ...made, username: sip_username, number: `+${made.line.number}` };
}

test("a call from outside rings the line's ports and its softphone", async () => {
  const { number, username, staff, url, line } = await withPhone();
  const { user_id } = await staff.get(`${url}/sip_credentials`);
  expect((await ask('trunk', number)).steps).toMatchObject([
    { type: 'dial', targets: [{ line: user_id }, { line: username }], on: { no_answer: 1 } },
    { type: 'voicemail', line_id: line.id },
  ]);
});

test('a blocked number is refused with or without its plus', async () => {
  const { number, staff, url } = await withPhone();
  await staff.post(`${url}/call_blocking`, { phone_number: '(512) 555-0142' });
  for (const from of ['+15125550142', '15125550142', '5125550142'])
    expect((await ask('trunk', number, from)).steps).toMatchObject([{ type: 'reject', reason: 'blocked' }]);
});

test('a forwarding abroad is dialed whole, until international calling is turned off', async () => {
  const { number, staff, url } = await withPhone();
  await staff.put(url, { international_calling: true });
  await staff.put(`${url}/call_forwarding`, { always_enabled: true, always: '+44 20 7946 0123' });
  expect((await ask('trunk', number)).steps).toMatchObject([{ targets: [{ number: '+442079460123' }] }]);

  await staff.put(url, { international_calling: false });
  expect(await ask('trunk', number)).toMatchObject({
    steps: [{ reason: 'ring' }, { type: 'voicemail' }],
    notes: [{ reason: 'international', number: '+442079460123' }],
  });
});

test("a call crosses partners, with the line's caller id and not the phone's", async () => {
  const [first, second, third] = [await withPhone(), await withPhone(), await withPhone()];
  await second.staff.put(`${second.url}/call_forwarding`, { always_enabled: true, always: third.number });
  await third.staff.put(`${third.url}/call_forwarding`, { always_enabled: true, always: second.number });
  expect(await ask(first.username, second.number, 'forged')).toMatchObject({
    steps: [
      { targets: [{ line: third.username }], caller_id: { number: first.number } },
      { type: 'voicemail' },
    ],
    notes: [{ reason: 'loop' }],
  });
});

test('a number in inventory is not in service, and is not sent to the carrier', async () => {
  const { username, add } = await withPhone();
  const { steps } = await ask(username, `+${(await add.number()).number}`);
  expect(steps).toMatchObject([{ type: 'reject', reason: 'not_in_service' }]);
});

test('a disabled line, a disabled port and a suspended customer can call 911, and nothing else', async () => {
  const phones = [await withPhone(), await withPhone(), await withPhone()];
  await phones[0].staff.put(phones[0].url, { status: 'disabled' });
  await server.database.owner
    .updateTable('ports')
    .set({ status: 'disabled' })
    .where('sip_username', '=', phones[1].username)
    .execute();
  await phones[2].staff.put(`/v2/customers/${phones[2].line.customer_id}`, { status: 'suspended' });
  for (const { username, number } of phones) {
    expect((await ask(username, '2125550100')).steps).toMatchObject([{ type: 'reject', code: 403 }]);
    expect((await ask(username, '911')).steps).toMatchObject([
      { targets: [{ number: '911' }], caller_id: { number } },
    ]);
  }
});

test('calls in progress take up call paths, but the call being planned does not', async () => {
  const { username, line, transact } = await withPhone({ mode: 'sip_trunk', call_paths: 1 });
  const call = { customer_id: line.customer_id, phone_line_id: line.id, start_time: new Date() };
  await transact((tx) =>
    tx
      .insertInto('calls')
      .values([
        { ...call, side: 'caller', direction: 'outbound', switch_call_id: 'live' },
        { ...call, side: 'caller', direction: 'outbound', switch_call_id: 'over', ended_at: new Date() },
      ])
      .execute(),
  );
  expect((await ask(username, '2125550100')).steps).toMatchObject([{ reason: 'all_paths_busy' }]);
  expect((await ask(username, '2125550100', '', 'live')).steps).toMatchObject([{ reason: 'outbound' }]);
});
