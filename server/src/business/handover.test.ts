import { recordedCall } from '../calls/testing/calls';
import { withLine } from '../lines/testing/withLine';
import { audio, deliverFax, leaveVoicemail } from '../messages/testing/messages';
import { startTestServer } from '../testing/testServer';
import { newBusinessUser, signInUser } from './testing/business';

const switchToken = 'the-switch-of-the-handover-tests';
const server = await startTestServer({ env: { PATCHBAY_SWITCH_TOKEN: switchToken } });
const agent = server.client(switchToken);
const mobile = '+15125550177';
const now = () => ({ at: new Date() });

/** A line whose user has made it their own, and has a voicemail, a fax and a recorded call. */
async function usedLine() {
  const partner = await withLine(server);
  const { staff, line, url } = partner;
  const users = `/v2/customers/${line.customer_id}/users`;
  const box = `/v2/phone_lines/${line.id}/voicemail`;
  const seat = async (fields = {}) => {
    const user = await staff.post(users, { ...newBusinessUser(line.id), ...fields });
    return { ...user, url: `${users}/${user.id}`, client: await signInUser(server, partner, user) };
  };

  await staff.put('/v2/partner/sms_sender', { number: '5125550100' });
  await staff.put(url, { features: { sms: true } });
  const first = await seat();
  const home = `home.${first.email}`;
  const notices = { notify_by_email: true, emails: [home], attach_audio: 'listen_link' };
  await first.client.put(box, {
    ...notices,
    notify_by_sms: true,
    phones: [mobile],
    pin: '4821',
    skip_checkpin: true,
  });
  await first.client.put(`${box}/greeting`, audio);
  await first.client.put(`${url}/follow_me`, { enabled: true, destinations: [{ phone_number: mobile }] });
  await first.client.put(`${url}/call_forwarding`, { busy_enabled: true, busy: mobile });
  await first.client.put(`${url}/speed_dial`, { rules: [{ code: '1', number: mobile }] });
  await first.client.post(`${url}/call_blocking`, { phone_number: mobile });
  await staff.put(url, { fax_emails: [home], incoming_fax_notify_by_email: true });
  const messageId = await leaveVoicemail(partner, line.id, now());
  const faxId = await deliverFax(partner, line.id, now());
  const files = [
    `${box}/messages/${messageId}/audio`,
    `/v2/phone_lines/${line.id}/fax/messages/${faxId}/file`,
    `/v2/call_logs/${await recordedCall(partner, line)}/recording`,
  ];
  const mailedLink = (await server.mailTo(home)).flatMap(
    ({ text }) => /\/v2\/voicemail\S+/.exec(text) ?? [],
  )[0];

  const settings = async () =>
    JSON.stringify([
      await partner.read('voicemail,call_forwarding,follow_me,speed_dial'),
      await staff.get(`${url}/call_blocking`),
    ]);
  const pastSeenBy = async (client) => ({
    listed: await Promise.all(
      ['voicemail/messages', 'fax/messages', 'call_logs'].map(
        async (list) => (await client.get(`/v2/${list}`)).total,
      ),
    ),
    opened: await Promise.all(files.map(async (file) => (await client.send('GET', file)).status)),
  });
  return { ...partner, box, seat, first, home, messageId, mailedLink, settings, pastSeenBy };
}

const everything = { listed: [1, 1, 1], opened: [200, 200, 200] };
const nothing = { listed: [0, 0, 0], opened: [404, 404, 404] };

describe.each([
  ['deleted', ({ staff, first }) => staff.delete(first.url)],
  [
    'moved to another line',
    async ({ staff, add, first }) =>
      staff.put(first.url, { phone_line_id: (await add.line(first.customer_id)).id }),
  ],
])('when a user is %s', (_how, leave) => {
  test('nothing on the line leads to them any more', async () => {
    const office = await usedLine();
    const { staff, line, url, box, home, mailedLink } = office;
    const { user_id } = await staff.get(`${url}/sip_credentials`);
    expect((await server.client().send('GET', mailedLink)).status).toBe(200);
    const mailed = await server.mailTo(home);
    await leave(office);

    expect(await office.settings()).not.toMatch(/5550177|home\./);
    expect((await office.read()).voicemail).toMatchObject({
      pin: expect.stringMatching(/^\d{6}$/),
      skip_checkpin: false,
    });
    expect((await staff.get(`${box}/greeting`)).has_greeting).toBe(false);
    expect(JSON.stringify(await agent.get('/switch/v1/accounts'))).not.toContain(user_id);
    expect((await server.client().send('GET', mailedLink)).status).toBe(404);
    await leaveVoicemail(office, line.id, now());
    await deliverFax(office, line.id, now());
    expect(await server.mailTo(home)).toEqual(mailed);
  });

  test('the next user gets only what comes after them, and the business keeps the rest', async () => {
    const office = await usedLine();
    const { line, messageId } = office;
    await leave(office);
    await leaveVoicemail(office, line.id, now());
    const { client } = await office.seat();
    expect(await office.pastSeenBy(client)).toEqual(nothing);
    const administrator = await office.signInAs({ customer_id: line.customer_id });
    expect(await office.pastSeenBy(administrator)).toEqual({ ...everything, listed: [2, 1, 1] });

    const id = await leaveVoicemail(office, line.id, now());
    expect((await client.get('/v2/voicemail/messages')).data).toMatchObject([{ id }]);
    const { pin } = (await office.read()).voicemail;
    expect((await agent.post('/switch/v1/mailbox/open', { line_id: line.id, pin })).messages).toMatchObject([
      { id },
    ]);
    expect((await agent.send('GET', `/switch/v1/mailbox/${line.id}/${messageId}`)).status).toBe(404);
    expect((await agent.get('/switch/v1/lamps')).lamps).toContainEqual({
      line_id: line.id,
      unread: 1,
      heard: 0,
    });

    const callId = await recordedCall(office, line);
    expect(JSON.stringify(await client.get(`/v2/call_logs/${callId}/changes`))).not.toContain('5550177');
  });
});

test('typing a successor over a user passes the line on, and a new surname and address do not', async () => {
  const office = await usedLine();
  const { staff, first, url } = office;
  const { user_id } = await staff.get(`${url}/sip_credentials`);
  const married = await staff.put(first.url, { last_name: 'Reyes', email: `reyes.${first.email}` });
  expect([married.history_from, await office.settings()]).toEqual([null, expect.stringContaining(mobile)]);

  const successor = await staff.put(first.url, { first_name: 'Carl', email: `carl.${first.email}` });
  expect(await office.pastSeenBy(await signInUser(server, office, successor))).toEqual(nothing);
  expect(await office.settings()).not.toContain(mobile);
  expect(JSON.stringify(await agent.get('/switch/v1/accounts'))).not.toContain(user_id);
});

test("a user whom an API key adds gets nothing of a line's past, though it never had a user", async () => {
  const partner = await withLine(server);
  const { staff, line } = partner;
  await leaveVoicemail(partner, line.id, now());
  const key = server.client((await staff.post('/v2/partner/api_keys', { name: 'CRM' })).key);
  const user = await key.post(`/v2/customers/${line.customer_id}/users`, newBusinessUser(line.id));
  expect((await (await signInUser(server, partner, user)).get('/v2/voicemail/messages')).total).toBe(0);
});

test('a login that outlived its user before the upgrade ends when the next one comes', async () => {
  const office = await usedLine();
  await office.staff.delete(office.first.url);
  const { user_id } = await office.staff.get(`${office.url}/sip_credentials`);
  await office.transact((tx) => tx.updateTable('vacated_lines').set({ has_revoked_logins: false }).execute());
  await office.seat();
  expect(JSON.stringify(await agent.get('/switch/v1/accounts'))).not.toContain(user_id);
});

test('staff can hand everything over, which is audited', async () => {
  const office = await usedLine();
  await office.staff.delete(`${office.first.url}?keep_settings=true`);
  const { client } = await office.seat({ hand_over: true });
  expect(await office.pastSeenBy(client)).toEqual(everything);
  expect(await office.settings()).toContain(mobile);
  expect((await office.staff.get('/v2/audit_log?action=hand_over')).data).toMatchObject([
    { resource_id: office.line.id },
  ]);
});

test('settings that were kept go when the next user comes', async () => {
  const office = await usedLine();
  await office.staff.delete(`${office.first.url}?keep_settings=true`);
  expect(await office.settings()).toContain(mobile);
  await office.seat();
  expect(await office.settings()).not.toContain(mobile);
});

test('what staff prepare on a vacant line stays for the next user', async () => {
  const office = await usedLine();
  await office.staff.delete(office.first.url);
  await office.staff.put(office.box, { pin: '9035' });
  await office.seat();
  expect((await office.read()).voicemail.pin).toBe('9035');
});

test('the past can be handed over later, by staff and not by a key, and old links stay dead', async () => {
  const office = await usedLine();
  const { staff } = office;
  await staff.delete(office.first.url);
  const { url, client, history_from } = await office.seat();
  expect(history_from).not.toBeNull();
  const key = server.client((await staff.post('/v2/partner/api_keys', { name: 'CRM' })).key);
  expect((await key.send('PUT', url, { hand_over: true })).status).toBe(403);

  expect((await staff.put(url, { hand_over: true })).history_from).toBeNull();
  expect(await office.pastSeenBy(client)).toEqual(everything);
  expect((await server.client().send('GET', office.mailedLink)).status).toBe(404);
});

test("a port's login ends if someone was shown it, and otherwise the desk phone goes on working", async () => {
  const { staff, device, seat, first, transact } = await usedLine();
  const [{ id }] = device.ports;
  const login = () =>
    transact((tx) => tx.selectFrom('ports').select('sip_username').where('id', '=', id).execute());
  const before = await login();
  await staff.delete(first.url);
  expect(await login()).toEqual(before);

  const second = await seat();
  await staff.post(`/v2/devices/${device.id}/ports/${id}/credentials/reveal`);
  await staff.delete(second.url);
  expect(await login()).not.toEqual(before);
});
