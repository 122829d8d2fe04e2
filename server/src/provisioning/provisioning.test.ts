import { switchToken } from '../switch/testing/phones';
import { caughtUp } from '../switch/testing/snapshots';
import { freshMac } from '../testing/fixtures';
import { startTestServer } from '../testing/testServer';
import { provisioned } from './testing/provisioned';

const server = await startTestServer({
  env: { PATCHBAY_SIP_SERVER: 'sip.example:5080', PATCHBAY_SWITCH_TOKEN: switchToken },
});
const agent = server.client(switchToken);

const setUp = (model: string, lineCount?: number) => provisioned(server, model, lineCount);

test.each([
  [
    'T54W',
    'MAC.cfg',
    'account.1.user_name',
    'account.1.password',
    'account.1.display_name',
    'account.16.enable',
    '0',
  ],
  ['HT802', 'cfgMAC.xml', 'P35', 'P34', 'P3', 'P401', '0'],
  ['HT814', 'cfgMAC.xml', 'P4060', 'P4120', 'P4180', 'P4123', ''],
  ['GXP1630', 'cfgMAC.xml', 'P35', 'P34', 'P3', 'P501', '0'],
  [
    'GXP2170',
    'cfgMAC.xml',
    'account.1.sip.userid',
    'account.1.sip.subscriber.password',
    'account.1.sip.subscriber.name',
    'account.6.enable',
    'No',
  ],
  ['SPA112', 'MAC.xml', 'User_ID_1_', 'Password_1_', 'Display_Name_1_', 'Line_Enable_2_', 'No'],
  [
    'VVX411',
    'accounts-MAC.cfg',
    'reg.1.address',
    'reg.1.auth.password',
    'reg.1.displayName',
    'reg.12.server.1.register',
    '0',
  ],
  ['D717', 'snomD717-MAC.htm', 'user_name.1', 'user_pass.1', 'user_realname.1', 'user_active.6', 'off'],
])(
  'a %s gets its account in %s, and its last port as off',
  async (model, file, userKey, passwordKey, nameKey, lastKey, off) => {
    const { read, credentials, fetchFile } = await setUp(model);
    const values = await read(file);
    const { username, password } = await credentials();
    expect(values).toMatchObject({
      [userKey]: username,
      [passwordKey]: password,
      [nameKey]: 'R&D <Lab>',
      [lastKey]: off,
    });
    expect((await fetchFile(file)).body).toMatch(/sip\.example[^]*5080/);
    expect((await fetchFile(file)).body).not.toMatch(/undefined|null/);
    expect((await agent.get('/switch/v1/accounts')).accounts).toContainEqual(
      expect.objectContaining({ username }),
    );
  },
);

test.each([
  ['T54W', 'y000000000000.boot', /include:config "(.+)"/],
  ['VVX411', '000000000000.cfg', /CONFIG_FILES="(.+?)"/],
])("a %s's %s leads to its settings", async (model, first, pointer) => {
  const { fetchFile, credentials } = await setUp(model);
  const [, next] = pointer.exec((await fetchFile(first)).body);
  expect((await fetchFile(next)).body).toContain((await credentials()).password);
});

test("an HT802 gets the server's port, minutes for seconds, and each port's own settings", async () => {
  const { staff, path, device, read } = await setUp('HT802', 2);
  await staff.put(path, { custom_settings: { dtmf_mode: 'info', ntp_server: 'time.example' } });
  await staff.put(`${path}/ports/${device.ports[1].id}`, {
    sip_transport: 'TLS',
    sip_expires: 120,
    sip_codecs: ['ILBC', 'PCMA'],
    custom_settings: { dtmf_mode: 'inband' },
  });
  expect(await read('cfgMAC.xml')).toMatchObject({
    ...{ P30: 'time.example', P47: 'sip.example:5080', P32: '60', P850: '102' },
    ...{ P747: 'sip.example:5081', P830: '2', P732: '2', P860: '100', P757: '97', P758: '8', P814: '8' },
  });
});

test('the second key of an SPA504G calls as the second account, and the rest are off', async () => {
  const { read, credentials } = await setUp('SPA504G', 2);
  expect(await read('MAC.xml')).toMatchObject({
    ...{ Extension_1_: '1', Extension_2_: '2', User_ID_2_: (await credentials(1)).username },
    ...{ Extension_3_: 'Disabled', Line_Enable_3_: 'No', Extension_4_: 'Disabled', Password_4_: '' },
  });
});

test.each([
  ['SPA504G', 'Cfwd_All_Serv'],
  ['SPA112', 'Cfwd_All_Serv_2_'],
])('a %s leaves *72 to the switch, by %s', async (model, key) => {
  expect(await (await setUp(model)).read('MAC.xml')).toMatchObject({ [key]: 'No' });
});

test('a port that is set to G.729 alone also gets G.711, which the switch speaks', async () => {
  const { staff, path, device, read } = await setUp('SPA504G');
  await staff.put(`${path}/ports/${device.ports[0].id}`, { sip_codecs: ['G729'] });
  expect(await read('MAC.xml')).toMatchObject({
    Preferred_Codec_1_: 'G729a',
    Second_Preferred_Codec_1_: 'G711u',
    Use_Pref_Codec_Only_1_: 'No',
  });
});

test('a doubled slash does no harm, and a path that is no file is logged too', async () => {
  const { staff, path, fetchFile } = await setUp('HT802');
  expect((await fetchFile('/cfgMAC.xml')).statusCode).toBe(200);
  for (const name of ['', 'languages/en.xml']) expect((await fetchFile(name)).statusCode).toBe(404);
  const { data } = await staff.get(`${path}/provisioning_log`);
  expect(data.flatMap(({ served, file }) => (served ? [] : file)).sort()).toEqual(['', 'languages/en.xml']);
});

test('a name cannot add a setting to a text file', async () => {
  const { staff, lines, read } = await setUp('T54W');
  await staff.put(`/v2/phone_numbers/${lines[0].primary_number_id}`, {
    friendly_name: 'Desk\nstatic.evil = 1',
  });
  expect(await read('MAC.cfg')).not.toHaveProperty(['static.evil']);
});

test('after a reissue only the new password is served, and the phone is asked to fetch it', async () => {
  const { staff, customer, lines, read, fetchFile, credentials } = await setUp('T54W');
  const old = await credentials();
  const expires_at = new Date(Date.now() + 60_000).toISOString();
  await agent.put('/switch/v1/registrations', [
    { username: old.username, ip: '192.0.2.7', port: 5062, transport: 'udp', expires_at },
  ]);
  await staff.post(`/v2/customers/${customer.id}/phone_lines/${lines[0].id}/sip_credentials/reissue`);

  expect((await read('MAC.cfg'))['account.1.password']).toBe((await credentials()).password);
  expect((await fetchFile('MAC.cfg')).body).not.toContain(old.password);
  expect((await agent.get('/switch/v1/commands?wait=0')).commands).toMatchObject([
    { action: 'resync', username: old.username, contact: { ip: '192.0.2.7', port: 5062 } },
  ]);
});

test('a MAC unlocks nothing without the address, nor an address the file of another MAC', async () => {
  const { mac, fetchFile } = await setUp('T54W');
  for (const url of [`/provision/${mac}.cfg`, `/provision/${mac}/${mac}.cfg`, `/provision/%00/${mac}.cfg`])
    expect((await server.app.inject(url)).statusCode).toBe(404);
  expect((await fetchFile(`${(await setUp('T54W')).mac}.cfg`)).statusCode).toBe(404);
});

test.each([
  ['unassigning', ({ staff, path }) => staff.put(path, { customer_id: null })],
  ['moving', async ({ staff, add, path }) => staff.put(path, { customer_id: (await add.customer()).id })],
  ['replacing', ({ staff, path }) => staff.post(`${path}/replace`, { mac: freshMac() })],
  ['deleting the customer', ({ staff, customer }) => staff.delete(`/v2/customers/${customer.id}`)],
])('%s revokes the address and the account', async (_, change) => {
  const given = await setUp('T54W');
  const { username } = await given.credentials();
  await change(given);
  expect((await given.fetchFile('MAC.cfg')).statusCode).toBe(404);
  expect((await agent.get('/switch/v1/accounts')).accounts).not.toContainEqual(
    expect.objectContaining({ username }),
  );
});

test('an address that was entered in inventory works once the device is assigned, until it is renewed', async () => {
  const { staff, add, customer, device, path, url, read, fetchFile } = await setUp('T54W', 0);
  await add.line(customer.id, { ports: [device.ports[0].id] });
  expect(await read('MAC.cfg')).toMatchObject({ 'account.1.enable': '1' });
  expect((await staff.get(`${path}/provisioning`)).url).toBe(url);
  await staff.post(`${path}/provisioning/renew`);
  expect((await fetchFile('MAC.cfg')).statusCode).toBe(404);
});

test('a disabled device keeps its account for 911, and one without auto provisioning is told nothing. All is logged', async () => {
  const { staff, path, mac, read, fetchFile } = await setUp('T54W');
  await staff.put(path, { status: 'disabled' });
  expect(await read('MAC.cfg')).toMatchObject({ 'account.1.enable': '1' });
  await staff.put(path, { auto_provision: false });
  expect((await fetchFile('MAC.cfg')).statusCode).toBe(404);
  expect((await staff.get(`${path}/provisioning_log`)).data).toMatchObject([
    { served: false },
    { served: true, file: `${mac}.cfg`, user_agent: 'Phone/1', ip_address: '127.0.0.1' },
  ]);
});

test('a brand with no template is given what to type in', async () => {
  const { staff, path } = await setUp('OBi200');
  expect(await staff.get(`${path}/provisioning`)).toMatchObject({
    to_enter: null,
    sip_server: 'sip.example',
    sip_port: 5080,
  });
});

describe('encrypted audio', () => {
  test.each([
    ['T54W', 'MAC.cfg', 'account.1.srtp_encryption', '0', '2'],
    ['HT802', 'cfgMAC.xml', 'P183', '0', '2'],
    ['SPA504G', 'MAC.xml', 'Secure_Call_Setting', 'No', 'Yes'],
  ])('is turned on in a %s whose port uses TLS', async (model, file, key, off, on) => {
    const { staff, path, device, read } = await setUp(model);
    expect((await read(file))[key]).toBe(off);
    await staff.put(`${path}/ports/${device.ports[0].id}`, { sip_transport: 'TLS' });
    expect((await read(file))[key]).toBe(on);
  });

  test.each([
    ['HT814', 'cfgMAC.xml', 'P183', '0', '2'],
    ['SPA504G', 'MAC.xml', 'Secure_Call_Setting', 'No', 'Yes'],
  ])('waits for all of the accounts of a %s, which has one setting', async (model, file, key, off, on) => {
    const { staff, path, device, read } = await setUp(model, 2);
    for (const [port, expected] of [off, on].entries()) {
      await staff.put(`${path}/ports/${device.ports[port].id}`, { sip_transport: 'TLS' });
      expect((await read(file))[key]).toBe(expected);
    }
  });

  test('is required only while the phone is known to have it', async () => {
    const { staff, path, device, url, mac, read, credentials } = await setUp('T54W');
    const { username } = await credentials();
    let renewals = 0;
    const register = (transport: string) =>
      agent.put('/switch/v1/registrations', [
        {
          username,
          ip: '192.0.2.1',
          transport,
          expires_at: new Date(Date.now() + 60_000 * ++renewals).toISOString(),
        },
      ]);
    const choose = (sip_transport: string) =>
      staff.put(`${path}/ports/${device.ports[0].id}`, { sip_transport });
    const look = () =>
      server.app.inject({ url: `${new URL(url).pathname}${mac}.cfg`, headers: { 'user-agent': 'curl/8.0' } });
    const snapshot = await caughtUp(agent);

    for (const [act, expected] of [
      [() => choose('TLS'), 'offered'],
      [
        () =>
          look()
            .then(() => read('MAC.boot'))
            .then(() => register('tls')),
        'offered',
      ],
      [() => read('MAC.cfg'), 'offered'],
      [() => register('tls'), 'required'],
      [() => agent.put('/switch/v1/registrations', []), 'required'],
      [() => choose('UDP'), 'required'],
      [() => read('MAC.cfg').then(() => register('tls')), 'offered'],
      [() => register('udp'), 'none'],
    ] as const) {
      await act();
      expect([String(act), (await caughtUp(agent, snapshot)).account(username)?.encryption]).toEqual([
        String(act),
        expected,
      ]);
    }
  });
});
