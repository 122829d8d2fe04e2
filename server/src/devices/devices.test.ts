import { randomUUID } from 'node:crypto';
import { formatMac } from '@patchbay/shared-api/rules';
import { freshMac } from '../testing/fixtures';
import { startTestServer } from '../testing/testServer';

const server = await startTestServer();

test('the catalogue has eight brands, and ids that are the same everywhere', async () => {
  const { staff } = await server.addPartner();
  const { data } = await staff.get('/v2/device_models?limit=1000');
  expect([...new Set(data.map((model) => model.brand_name))].join(' ')).toBe(
    'Aastra Cisco Grandstream Obihai Polycom ReadyNet Snom Yealink',
  );
  expect((await staff.get('/v2/device_models?q=yealink t54w')).data).toMatchObject([
    { id: '7f3dfc72-6fae-8306-53c4-add725b8a335', label: 'Yealink T54W', total_ports: 16 },
  ]);
});

test("devices go into inventory in the order given, each with its model's ports", async () => {
  const { staff, add } = await server.addPartner();
  const model = await add.model('HT814');
  const { data } = await staff.post('/v2/devices', {
    model_id: model.id,
    macs: ['c0:74:ad:00:00:02', 'C074AD-000001'],
  });
  const stocked = { status: 'unassigned', model_name: 'HT814', available_ports: 4, is_registered: false };
  expect(data).toMatchObject([
    { ...stocked, mac: 'C074AD000002' },
    { ...stocked, mac: 'C074AD000001' },
  ]);

  const port = { status: 'available', sip_transport: 'UDP', sip_codecs: model.codecs, primary_number: null };
  expect((await staff.get(`/v2/devices/${data[0].id}/ports`)).data).toMatchObject(
    [1, 2, 3, 4].map((port_number) => ({ ...port, port_number })),
  );
});

test.each([
  [{ macs: [freshMac(), 'nope'] }, 422, { macs: 'Invalid MAC format: nope' }],
  [
    { macs: ['805EC0000009', '80:5e:c0:00:00:09'] },
    409,
    { macs: 'Duplicate MAC detected: 80:5e:c0:00:00:09' },
  ],
  [{ macs: [] }, 422, { macs: expect.any(String) }],
  [{ model_id: randomUUID() }, 422, { model_id: 'No such device model.' }],
  [{ customer_id: randomUUID() }, 422, { customer_id: 'No such customer.' }],
  [{ comment: 'x'.repeat(61) }, 422, { comment: 'Must be at most 60 characters.' }],
])('refusal %# names its field, and adds nothing', async (fields, status, errors) => {
  const { staff, add } = await server.addPartner();
  const answer = await staff.send('POST', '/v2/devices', {
    model_id: (await add.model()).id,
    macs: [freshMac()],
    ...fields,
  });
  expect([answer.status, answer.body.errors]).toEqual([status, errors]);
  expect((await staff.get('/v2/devices')).total).toBe(0);
});

test("another reseller's MAC is refused in any spelling, without naming the owner", async () => {
  const { mac, model_id } = await (await server.addPartner('Rival Voice')).add.device();
  const { staff } = await server.addPartner();
  const spelling = formatMac(mac).toLowerCase();
  const macs = [freshMac(), spelling];

  expect(await staff.post('/v2/devices/check/unique', { macs })).toEqual({
    unique: false,
    duplicates: [spelling],
  });
  const { status, body } = await staff.send('POST', '/v2/devices', { model_id, macs });
  expect([status, body.detail]).toEqual([409, `Duplicate MAC detected: ${spelling}`]);
  expect((await staff.get('/v2/devices')).total).toBe(0);
});

test('the checks pass good MACs, and list the malformed as they were typed', async () => {
  const { staff } = await server.addPartner();
  const macs = [freshMac()];
  expect(await staff.post('/v2/devices/check/unique', { macs })).toEqual({ unique: true, duplicates: [] });
  expect(await staff.post('/v2/devices/check/format', { macs })).toEqual({ valid: true, invalid: [] });
  expect(await staff.post('/v2/devices/check/format', { macs: [...macs, '80:5e'] })).toEqual({
    valid: false,
    invalid: ['80:5e'],
  });
});

test('of several people who add one MAC at once, one wins', async () => {
  const { staff, add } = await server.addPartner();
  const body = { model_id: (await add.model()).id, macs: [freshMac()] };
  const answers = await Promise.all([1, 2, 3].map(() => staff.send('POST', '/v2/devices', body)));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409, 409]);
});

test('a deleted device is hidden unless asked for, and frees its MAC', async () => {
  const { staff, add } = await server.addPartner();
  const { id, mac } = await add.device();
  await staff.delete(`/v2/devices/${id}`);
  expect((await staff.get('/v2/devices')).total).toBe(0);
  expect((await staff.get('/v2/devices?status=deleted')).total).toBe(1);
  expect(await add.device({ macs: [mac] })).toMatchObject({ mac });
});

test('a device is found by its MAC, model or customer', async () => {
  const { staff, add } = await server.addPartner();
  await add.device({ model_id: (await add.model('T54W')).id });
  const { id, mac } = await add.device({ customer_id: (await add.customer()).id });
  for (const query of [`q=${formatMac(mac)}`, 'q=grandstream', 'q=nunez', 'customer_name=contains:ada']) {
    expect((await staff.get(`/v2/devices?${query}`)).data).toMatchObject([{ id }]);
  }
});

test("an end user can neither read nor filter by the staff's comment", async () => {
  const { add, signInAs } = await server.addPartner();
  const { id: customer_id } = await add.customer();
  expect(await add.device({ customer_id, comment: 'Pays late' })).toMatchObject({ comment: 'Pays late' });

  const endUser = await signInAs({ customer_id });
  expect((await endUser.get('/v2/devices')).data).toMatchObject([{ comment: null }]);
  expect((await endUser.get(`/v2/customers/${customer_id}?embed=devices`)).devices).toMatchObject([
    { comment: null },
  ]);
  expect((await endUser.get('/v2/devices?comment=contains:late')).total).toBe(0);
});

test('the id `new` adds devices, and any other is a 405', async () => {
  const { staff, add } = await server.addPartner();
  const body = { model_id: (await add.model()).id, macs: [freshMac()] };
  const { data } = await staff.post('/v2/devices/new', body);
  expect(data).toMatchObject([{ mac: body.macs[0] }]);
  const { status, headers } = await staff.send('POST', `/v2/devices/${data[0].id}`);
  expect([status, headers.allow]).toEqual([405, 'GET, PUT, DELETE']);
});

test('adding a phone with 16 ports is one entry in the audit log', async () => {
  const { staff, add } = await server.addPartner();
  await add.device({ model_id: (await add.model('T54W')).id });
  expect((await staff.get('/v2/audit_log')).data).toMatchObject([{ action: 'create', resource: 'devices' }]);
});

test("the provisioning log has a device's own requests, newest first", async () => {
  const { staff, add, transact } = await server.addPartner();
  const [device, other] = [await add.device(), await add.device()];
  const requests = [device, other, device].map(({ id }, index) => ({
    device_id: id,
    ip_address: `203.0.113.${index}`,
    created_at: new Date(index * 1000),
  }));
  await transact((tx) => tx.insertInto('provisioning_log').values(requests).execute());
  const { data } = await staff.get(`/v2/devices/${device.id}/provisioning_log`);
  expect(data.map(({ ip_address }) => ip_address)).toEqual(['203.0.113.2', '203.0.113.0']);
});
