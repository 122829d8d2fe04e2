import { createHash } from 'node:crypto';
import { voiceWav } from '../demo/media';
import { receiveVoicemail } from '../messages/intake';
import { startTestServer } from '../testing/testServer';
import { switchToken } from './testing/phones';

const server = await startTestServer({
  env: { PATCHBAY_SWITCH_TOKEN: switchToken, PATCHBAY_SIP_REALM: 'pbx.example' },
});
const agent = server.client(switchToken);

async function setUp() {
  const partner = await server.addPartner();
  const customer = await partner.add.customer();
  const line = await partner.add.line(customer.id, { voicemail: { pin: '1000' } });
  const path = `/v2/customers/${customer.id}/phone_lines/${line.id}`;
  const { user_id, password } = await partner.staff.get(`${path}/sip_credentials`);
  const leaveMessage = () =>
    partner.transact((tx) =>
      receiveVoicemail(tx, {
        lineId: line.id,
        from_number: '+12125550100',
        at: new Date().toISOString(),
        audio: voiceWav(3, 'a'),
      }),
    );
  return { ...partner, line, path, user_id, password, leaveMessage };
}

test('an account comes with its hash and its 911 number, also while its line is disabled', async () => {
  const { staff, line, path, user_id, password } = await setUp();
  await staff.put(path, { status: 'disabled' });
  const { accounts } = await agent.get('/switch/v1/accounts');
  expect(accounts.find(({ username }) => username === user_id)).toMatchObject({
    ha1: createHash('md5').update(`${user_id}:pbx.example:${password}`).digest('hex'),
    e911: `+${line.number}`,
  });
});

test('the list is sent again after a reissue, and not after a registration', async () => {
  const { staff, path, user_id } = await setUp();
  const { version } = await agent.get('/switch/v1/accounts');
  const since = () => agent.get(`/switch/v1/accounts?wait=0&since=${version}`);

  const expires_at = new Date(Date.now() + 60_000).toISOString();
  await agent.put('/switch/v1/registrations', [{ username: user_id, ip: '192.0.2.1', expires_at }]);
  expect(await since()).not.toHaveProperty('accounts');
  await staff.post(`${path}/sip_credentials/reissue`);
  expect((await since()).accounts.map(({ username }) => username)).not.toContain(user_id);
});

test('a lamp follows messages that are left, heard and deleted', async () => {
  const { line, leaveMessage } = await setUp();
  let since = '';
  const lamp = async () => {
    const { version, lamps } = await agent.get(`/switch/v1/lamps?wait=0&since=${since}`);
    since = version;
    return lamps.find(({ line_id }) => line_id === line.id);
  };
  await leaveMessage();
  expect(await lamp()).toMatchObject({ unread: 1, heard: 0 });

  const { messages } = await agent.post('/switch/v1/mailbox/open', { line_id: line.id, pin: '1000' });
  const mark = (status) =>
    agent.post('/switch/v1/mailbox/mark', { line_id: line.id, id: messages[0].id, status });
  await mark('heard');
  expect(await lamp()).toMatchObject({ unread: 0, heard: 1 });
  await mark('deleted');
  expect(await lamp()).toBeUndefined();
});

test('ten wrong PINs close the mailbox for a while', async () => {
  const { line } = await setUp();
  const open = async (pin?: string) =>
    (await agent.send('POST', '/switch/v1/mailbox/open', { line_id: line.id, pin })).status;
  expect(await open()).toBe(403);
  for (let guess = 1; guess < 10; guess++) expect(await open(`000${guess}`)).toBe(403);
  expect(await open('1000')).toBe(429);
});

test("a star code sets forwarding by the portal's rules, and is audited under the line's number", async () => {
  const { staff, line, user_id } = await setUp();
  async function dial(to: string) {
    const { steps } = await agent.post('/switch/v1/route', { call_id: to, endpoint: user_id, from: '', to });
    return (await agent.send('POST', '/switch/v1/forwarding', { line_id: steps[0].line_id, to: steps[0].to }))
      .status;
  }
  const forwarding = async () =>
    (await staff.get(`/v2/phone_lines/${line.id}?embed=call_forwarding`)).call_forwarding;

  expect(await dial('*72011442079460123')).toBe(422);
  await dial('*722125550100');
  await dial('*73');
  expect(await forwarding()).toMatchObject({ always_enabled: false, always: '+12125550100' });
  await dial('*72');
  expect(await forwarding()).toMatchObject({ always_enabled: true });
  expect((await staff.get('/v2/audit_log?limit=1')).data).toMatchObject([{ user_name: line.number_display }]);
});

test("an outside caller's name reaches the phone only with enhanced caller ID, and the record either way", async () => {
  const { staff, line, path } = await setUp();
  const call = { call_id: '1', endpoint: 'trunk', from: '2125550100', from_name: 'ADA', to: line.number };
  const route = () => agent.post('/switch/v1/route', call);
  expect(await route()).toMatchObject({
    call: { from_name: 'ADA' },
    steps: [{ caller_id: { name: '' } }, {}],
  });
  await staff.put(path, { enhanced_caller_id: true });
  expect((await route()).steps[0].caller_id.name).toBe('ADA');
});

test('a call to 911 is mailed once, to the staff unless others are named', async () => {
  const { staff, line, user_id } = await setUp();
  const report = (call_id: string) =>
    agent.post('/switch/v1/events', [
      {
        id: call_id,
        type: 'call.started',
        at: new Date().toISOString(),
        call_id,
        endpoint: user_id,
        to: '911',
      },
    ]);
  await report('first 911');
  await report('first 911');
  await staff.put('/v2/partner/settings', {
    notification_emails: ['duty@acme.example'],
    notification_events: [],
  });
  await report('second 911');

  const mail = {
    subject: `911 was called from ${line.number_display}`,
    text: expect.stringContaining('no confirmed'),
  };
  expect(await server.mailTo((await staff.get('/v2/me')).email)).toMatchObject([mail]);
  expect(await server.mailTo('duty@acme.example')).toMatchObject([mail]);
});
