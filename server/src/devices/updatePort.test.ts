import { startTestServer } from '../testing/testServer';
import { accountExists, inService } from './testing/inService';

const server = await startTestServer();

test('a line enables a port, disabling keeps it, and removing it makes the port available', async () => {
  const { staff, portUrl, lines, reveal } = await inService(server);
  const phone_line_id = lines[0].id;
  expect(await staff.put(portUrl(2), { phone_line_id })).toMatchObject({ status: 'enabled', phone_line_id });
  const credentials = await reveal(2);
  expect(credentials.username).not.toBe((await reveal(1)).username);

  for (const status of ['disabled', 'enabled']) {
    expect(await staff.put(portUrl(2), { status })).toMatchObject({ status, phone_line_id });
  }
  expect(await reveal(2)).toEqual(credentials);

  expect(await staff.put(portUrl(2), { phone_line_id: null })).toMatchObject({ status: 'available' });
  expect(await accountExists(server, credentials.username)).toBe(false);
  expect((await staff.send('POST', `${portUrl(2)}/credentials/reveal`)).status).toBe(409);
});

test.each([
  [{ status: 'enabled' }, 'phone_line_id', 'Choose a line for this port.'],
  [{ sip_codecs: ['PCMU', 'G722'] }, 'sip_codecs', 'This model does not support G722.'],
  [{ sip_codec: 'G722' }, 'sip_codec', 'This model does not support G722.'],
  [{ sip_codecs: [] }, 'sip_codecs', expect.any(String)],
  [{ sip_expires: 59 }, 'sip_expires', 'Must be at least 60.'],
  [
    { custom_settings: { ntp_server: 'a.example' } },
    'custom_settings.ntp_server',
    'This setting is not known here.',
  ],
  [{ custom_settings: { fax_mode: true } }, 'custom_settings.fax_mode', 'Must be one of: t38, passthrough.'],
])('%j is refused', async (changes, field, message) => {
  const { staff, portUrl } = await inService(server);
  const { status, body } = await staff.send('PUT', portUrl(2), changes);
  expect([status, body.errors]).toEqual([422, { [field]: message }]);
});

test("a port takes only its own customer's lines, on an enabled device", async () => {
  const { staff, add, url, portUrl, lines } = await inService(server);
  const refusal = async (phone_line_id: string) =>
    (await staff.send('PUT', portUrl(2), { phone_line_id })).body.detail;
  expect(await refusal((await add.line((await add.customer()).id)).id)).toMatch(/has no such line/);
  await staff.put(url, { status: 'disabled' });
  expect(await refusal(lines[0].id)).toMatch(/is disabled/);
  await staff.put(url, { customer_id: null });
  expect(await refusal(lines[0].id)).toBe('Assign the device to a customer first.');
});

test('the preferred codec is the first of the list', async () => {
  const { staff, portUrl } = await inService(server);
  expect(await staff.put(portUrl(), { sip_codecs: ['G729', 'PCMU'] })).toMatchObject({ sip_codec: 'G729' });
  expect(await staff.put(portUrl(), { sip_codec: 'PCMU' })).toMatchObject({ sip_codecs: ['PCMU', 'G729'] });
});

test('only overrides are stored: of the model by a device, and of the device by a port', async () => {
  const { staff, url, portUrl } = await inService(server);
  const set = async (target: string, custom_settings: object | null) =>
    (await staff.put(target, { custom_settings })).custom_settings;

  expect(await set(url, { dtmf_mode: 'info', nat_keep_alive: true })).toEqual({ dtmf_mode: 'info' });
  expect(await set(url, { ntp_server: 'ntp.example' })).toEqual({
    dtmf_mode: 'info',
    ntp_server: 'ntp.example',
  });
  expect(await set(portUrl(), { dtmf_mode: 'rfc2833' })).toEqual({ dtmf_mode: 'rfc2833' });
  expect(await set(portUrl(), { dtmf_mode: 'info' })).toEqual({});
  expect(await set(url, { dtmf_mode: null })).toEqual({ ntp_server: 'ntp.example' });
  expect(await set(url, null)).toEqual({});
});

test('credentials are in no other answer, the password is not stored as it is, and each reading is audited', async () => {
  const { staff, reveal, read, lines, transact } = await inService(server);
  const { username, password } = await reveal();
  expect(password).toMatch(/^[0-9a-f]{24}$/);
  expect(await reveal()).toEqual({ username, password });

  const audit = await staff.get('/v2/audit_log?limit=100');
  const answers = [audit, await read(), await staff.get(`/v2/phone_lines/${lines[0].id}?embed=ports`)];
  expect(JSON.stringify(answers)).not.toMatch(new RegExp(`${username}|${password}`));
  expect(audit.data.filter(({ action }) => action === 'reveal_credentials')).toHaveLength(2);
  expect(JSON.stringify(await transact((tx) => tx.selectFrom('ports').selectAll().execute()))).not.toContain(
    password,
  );
});

test('two people who first ask at once get the same password', async () => {
  const { reveal } = await inService(server);
  const [one, other] = await Promise.all([reveal(), reveal()]);
  expect(one).toEqual(other);
});
