import { replaceRegistrations } from '../switch/registrations';
import { startTestServer } from '../testing/testServer';
import { withLine } from './testing/withLine';

const server = await startTestServer();

test('changes made at once to different features are all kept', async () => {
  const { staff, url, read } = await withLine(server);
  await Promise.all([{ sms: true }, { follow_me: false }].map((features) => staff.put(url, { features })));
  expect((await read()).features).toMatchObject({ sms: true, follow_me: false, voicemail: true });
});

test('a trunk that becomes a voice line has one call path again', async () => {
  const { staff, url } = await withLine(server, { mode: 'sip_trunk', call_paths: 8 });
  expect(await staff.put(url, { mode: 'voice' })).toMatchObject({ call_paths: 1 });
});

test("the emergency address and caller name are the primary number's", async () => {
  const { staff, add, url, line, read } = await withLine(server);
  const refused = await staff.send('PUT', url, { features: { e911: true }, mode: 'fax' });
  expect(refused.body.errors).toHaveProperty('e911address_id');
  const { id } = await add.address(line.customer_id);
  await staff.put(url, { features: { e911: true }, e911address_id: id, cnam: 'Ada' });
  expect(await read('primary_number')).toMatchObject({
    mode: 'voice_fax',
    primary_number: { e911address_id: id, cnam: 'ADA' },
  });
});

test('a custom caller id needs its feature for as long as it is shown', async () => {
  const { staff, url } = await withLine(server);
  const custom = { outbound_caller_id_mode: 'custom_number', outbound_caller_id: '212-555-0100' };
  expect((await staff.send('PUT', url, custom)).status).toBe(422);
  await staff.put(url, { ...custom, features: { any_outbound_caller_id: true } });
  expect((await staff.send('PUT', url, { features: { any_outbound_caller_id: false } })).status).toBe(409);
  expect(await staff.put(url, { outbound_caller_id_mode: 'blocked_number' })).toMatchObject({
    outbound_caller_id: null,
  });
});

test.each([
  { mode: 'fax' },
  { status: 'disabled' },
  { international_calling: true },
  { features: { sms: true } },
  { e911address_id: null },
  { record_inbound: true },
])('an end user whose line has no recording cannot change %j', async (change) => {
  const { url, signInAs, line } = await withLine(server, { features: { call_recording: false } });
  const endUser = await signInAs({ customer_id: line.customer_id });
  expect((await endUser.send('PUT', url, change)).status).toBe(403);
});

test("a line is not found under another customer's path", async () => {
  const { staff, add, line } = await withLine(server);
  const url = `/v2/customers/${(await add.customer()).id}/phone_lines/${line.id}`;
  expect((await staff.send('PUT', url, { mode: 'fax' })).status).toBe(404);
});

test('a new PIN reaches neither read-only staff nor the audit log', async () => {
  const { staff, line, signInAs } = await withLine(server);
  const url = `/v2/phone_lines/${line.id}`;
  expect(await staff.put(`${url}/voicemail`, { pin: 'open sesame' })).toMatchObject({ pin: 'open sesame' });
  const reader = await signInAs({ role: 'read_only' });
  expect((await reader.get(`${url}?embed=voicemail`)).voicemail.pin).toBeNull();
  const log = JSON.stringify(await staff.get('/v2/audit_log'));
  expect(log).toContain('"pin":"[hidden]"');
  expect(log).not.toContain('sesame');
});

test.each([
  [{ notify_by_email: true }, 'emails'],
  [{ notify_by_sms: true }, 'phones'],
  [{ delete_after_notify: true }, 'delete_after_notify'],
  [{ transcription: true }, 'transcription'],
])('voicemail refuses %j alone', async (change, field) => {
  const { staff, line } = await withLine(server);
  expect(
    (await staff.send('PUT', `/v2/phone_lines/${line.id}/voicemail`, change)).body.errors,
  ).toHaveProperty(field);
});

test("a line's own account registers it, until a reissue replaces it and the ports'", async () => {
  const { staff, url, line, device } = await withLine(server);
  const portCredentials = () =>
    staff.post(`/v2/devices/${device.id}/ports/${device.ports[0].id}/credentials/reveal`);
  const [own, port] = [await staff.get(`${url}/sip_credentials`), await portCredentials()];
  expect(await staff.get(`${url}/sip_credentials`)).toEqual(own);
  const stored = await server.database.owner.selectFrom('line_accounts').selectAll().execute();
  expect(JSON.stringify(stored)).not.toContain(own.password);

  const statusAfterReport = async () => {
    const expires_at = new Date(Date.now() + 60_000).toISOString();
    await replaceRegistrations(server.database.as(null), [
      { username: own.user_id, ip: '203.0.113.9', expires_at },
    ]);
    return staff.get(`/v2/phone_lines/${line.id}/status`);
  };
  expect(await statusAfterReport()).toMatchObject({ state: 'registered', last_network_ip: '203.0.113.9' });
  await staff.post(`${url}/sip_credentials/reissue`);
  expect(await statusAfterReport()).toMatchObject({
    state: 'offline',
    last_registration: expect.any(String),
  });
  expect((await staff.get(`${url}/sip_credentials`)).password).not.toBe(own.password);
  expect((await portCredentials()).password).not.toBe(port.password);
  expect((await staff.get(`/v2/audit_log?resource_id=${line.id}&action=reveal_credentials`)).total).toBe(3);
});

test('deleting a line frees its port and leaves its number with the customer', async () => {
  const { staff, url, line, device } = await withLine(server);
  await staff.post(`${url}/call_blocking`, { phone_number: '2125550100' });
  await staff.delete(url);
  expect((await staff.send('GET', `/v2/phone_lines/${line.id}`)).status).toBe(404);
  expect(await staff.get(`/v2/devices/${device.id}`)).toMatchObject({ available_ports: 2 });
  expect(await staff.get(`/v2/phone_numbers/${line.primary_number_id}`)).toMatchObject({
    customer_id: line.customer_id,
    usage: 'unassigned',
  });
});
