import { freshMac } from '../testing/fixtures';
import { startTestServer } from '../testing/testServer';
import { accountExists, inService } from './testing/inService';

const server = await startTestServer();

test('a new MAC gets the lines and settings, and the old device is removed and revoked', async () => {
  const { staff, url, portUrl, lines, customer, reveal, read } = await inService(server, {
    portNumbers: [2],
  });
  const settings = { labels: [{ label: 'Lobby', color: '#4f46e5' }], custom_settings: { dtmf_mode: 'info' } };
  const port = {
    status: 'disabled',
    sip_transport: 'TLS',
    sip_codecs: ['G729'],
    custom_settings: { fax_mode: 'passthrough' },
  };
  await staff.put(url, settings);
  await staff.put(portUrl(2), port);
  const { username } = await reveal(2);

  const mac = freshMac();
  const { id } = await staff.post(`${url}/replace`, { mac });
  expect(await staff.get(`/v2/devices/${id}?embed=ports`)).toMatchObject({
    ...settings,
    mac,
    customer_id: customer.id,
    ports: [{ status: 'available' }, { ...port, phone_line_id: lines[0].id }],
  });
  expect(await read()).toMatchObject({ status: 'deleted', available_ports: 2 });
  expect(await accountExists(server, username)).toBe(false);
});

test('on a smaller model from inventory the lines close ranks, and keep what it supports', async () => {
  const { staff, add, url, portUrl, lines } = await inService(server, { model: 'T54W', portNumbers: [2, 9] });
  await staff.put(url, { custom_settings: { time_format: '24h', dtmf_mode: 'info' } });
  await staff.put(portUrl(9), { sip_codecs: ['G722', 'PCMA'] });
  const spare = await add.device();

  const { custom_settings } = await staff.post(`${url}/replace`, { replacement_id: spare.id });
  expect(custom_settings).toEqual({ dtmf_mode: 'info' });
  expect((await staff.get(`/v2/devices/${spare.id}/ports`)).data).toMatchObject([
    { phone_line_id: lines[0].id },
    { phone_line_id: lines[1].id, sip_codecs: ['PCMA'] },
  ]);
});

test('a refusal names its cause and changes nothing', async () => {
  const { staff, add, url, device, read } = await inService(server, { portNumbers: [1, 2] });
  const before = await read();
  const refusals = [
    [{ mac: freshMac(), model_id: (await add.model('HT801')).id }, 409, /2 ports have a line, but .* only 1/],
    [{ mac: device.mac }, 409, /Duplicate MAC detected/],
    [{ mac: 'nope' }, 422, /Invalid MAC format: nope/],
    [{ replacement_id: device.id }, 409, /is not in inventory/],
    [{ replacement_id: device.id, mac: freshMac() }, 422, /has its own MAC/],
    [{}, 422, /Give the new MAC/],
  ] as const;
  for (const [replacement, status, detail] of refusals) {
    expect(await staff.send('POST', `${url}/replace`, replacement)).toMatchObject({
      status,
      body: { detail: expect.stringMatching(detail) },
    });
  }
  expect(await read()).toEqual(before);
  expect((await staff.get('/v2/devices')).total).toBe(1);
});

test('of two people who replace one device, one wins and the other is told why', async () => {
  const { staff, url } = await inService(server);
  const answers = await Promise.all(
    [1, 2].map(() => staff.send('POST', `${url}/replace`, { mac: freshMac() })),
  );
  expect(answers.sort((a, b) => a.status - b.status)).toMatchObject([
    { status: 200 },
    { status: 409, body: { detail: expect.stringMatching(/has been removed/) } },
  ]);
  expect((await staff.get('/v2/devices')).total).toBe(1);
});
