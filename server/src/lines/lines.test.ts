import { defaultFeatures } from '@patchbay/shared-api/rules';
import { startTestServer } from '../testing/testServer';

const server = await startTestServer();

async function setUp() {
  const partner = await server.addPartner();
  return { ...partner, customer: await partner.add.customer({ timezone: 'US/Pacific' }) };
}

test('a new line is allowed most features, and has none of them switched on but voicemail', async () => {
  const { staff, add, customer } = await setUp();
  const { id } = await add.line(customer.id, { features: { sms: true, follow_me: false } });
  expect(await staff.get(`/v2/phone_lines/${id}?embed=voicemail`)).toMatchObject({
    mode: 'voice_fax',
    status: 'enabled',
    state: 'offline',
    call_paths: 1,
    customer_name: 'Ada Núñez',
    features: { ...defaultFeatures, sms: true, follow_me: false },
    do_not_disturb: false,
    block_anonymous: false,
    record_inbound: false,
    international_calling: false,
    voicemail: {
      status: 'enabled',
      pin: expect.stringMatching(/^\d{6}$/),
      attach_audio: 'attachment',
      timezone: 'US/Pacific',
    },
  });
});

test("a number and a device from inventory become the customer's with the line", async () => {
  const { staff, add, customer, signInAs } = await setUp();
  const [number, device] = [await add.number(), await add.device()];
  const line = await add.line(customer.id, { primary_number_id: number.id, ports: [device.ports[1].id] });

  expect(
    await staff.get(`/v2/customers/${customer.id}?embed=devices,phone_numbers,phone_lines`),
  ).toMatchObject({
    devices: [{ mac: device.mac, status: 'enabled', available_ports: 1 }],
    phone_numbers: [{ id: number.id, status: 'enabled', usage: 'primary_number', phone_line_id: line.id }],
    phone_lines: [{ id: line.id, number: number.number }],
  });
  expect((await staff.get(`/v2/phone_lines/${line.id}?embed=ports`)).ports).toMatchObject([
    { port_number: 2, device: { mac: device.mac } },
  ]);

  const endUser = await signInAs({ customer_id: customer.id });
  expect((await endUser.get('/v2/devices?embed=ports')).data[0].ports).toMatchObject([
    { status: 'available', primary_number: null },
    { status: 'enabled', primary_number: { number_display: number.number_display } },
  ]);
});

test('a number that is virtual on another line moves, and keeps its E-911 address unless told otherwise', async () => {
  const { staff, add, customer, transact } = await setUp();
  const e911address_id = (await add.address(customer.id)).id;
  const old = await add.line(customer.id, { e911address_id });
  const { primary_number_id } = old;
  const demote = () =>
    transact((tx) => tx.updateTable('phone_numbers').set({ usage: 'virtual_number' }).execute());

  await demote();
  expect(await add.line(customer.id, { primary_number_id })).toMatchObject({
    number: old.number,
    e911address_id,
  });
  expect(await staff.get(`/v2/phone_lines/${old.id}?embed=phone_numbers`)).toMatchObject({
    number: null,
    phone_numbers: [],
  });
  await demote();
  expect(await add.line(customer.id, { primary_number_id, features: { e911: false } })).toMatchObject({
    e911address_id: null,
  });
});

test('a number that has finished aging can be used', async () => {
  const { staff, add, customer, transact } = await setUp();
  const { id } = await add.number();
  await transact((tx) =>
    tx
      .updateTable('phone_numbers')
      .set({ aging_until: new Date(Date.now() - 1000) })
      .execute(),
  );
  await add.line(customer.id, { primary_number_id: id });
  expect(await staff.get(`/v2/phone_numbers/${id}`)).toMatchObject({ status: 'enabled', aging_until: null });
});

test('a caller id is stored in one form', async () => {
  const { add, customer } = await setUp();
  const { id, number, number_display } = await add.number();
  const assigned = {
    primary_number_id: id,
    outbound_caller_id_mode: 'assigned_number',
    outbound_caller_id: number_display,
  };
  expect((await add.line(customer.id, assigned)).outbound_caller_id).toBe(number);

  const custom = {
    outbound_caller_id_mode: 'custom_number',
    outbound_caller_id: '+44 20 7946 0123',
    features: { any_outbound_caller_id: true },
  };
  expect((await add.line(customer.id, custom)).outbound_caller_id).toBe('442079460123');
});

test('the voicemail PIN reaches neither read-only staff nor the audit log', async () => {
  const { staff, add, customer, signInAs } = await setUp();
  const { id } = await add.line(customer.id, { voicemail: { pin: 'open sesame' } });
  const url = `/v2/phone_lines/${id}?embed=voicemail`;
  expect((await staff.get(url)).voicemail.pin).toBe('open sesame');
  expect((await (await signInAs({ role: 'read_only' })).get(url)).voicemail.pin).toBeNull();
  expect((await staff.get('/v2/audit_log?resource=voicemail_boxes')).data).toMatchObject([
    { after: { pin: '[hidden]' } },
  ]);
});

test.each(['number', 'port', 'device'])(
  'of two people who want one %s at once, one wins and the other is told',
  async (contested) => {
    const { staff, add, customer } = await setUp();
    const [number, device] = [await add.number(), await add.device()];
    const theirs = {
      primary_number_id: contested === 'number' ? number.id : (await add.number()).id,
      ports: { number: [], port: [device.ports[0].id], device: [device.ports[1].id] }[contested],
    };
    const other = contested === 'port' ? customer : await add.customer();

    const answers = await Promise.all([
      staff.send('POST', `/v2/customers/${customer.id}/phone_lines`, {
        primary_number_id: number.id,
        ports: [device.ports[0].id],
      }),
      staff.send('POST', `/v2/customers/${other.id}/phone_lines`, theirs),
    ]);
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
    expect(answers.flatMap(({ body }) => Object.keys(body.errors ?? {}))).toEqual([
      contested === 'number' ? 'primary_number_id' : 'ports',
    ]);
    expect((await staff.get('/v2/phone_lines')).total).toBe(1);
  },
);

test('lines are counted by mode, listed by customer, and found by number', async () => {
  const { staff, add, customer } = await setUp();
  const trunk = await add.line(customer.id, { mode: 'sip_trunk', call_paths: 20 });
  const { id: otherId } = await add.customer();
  await add.line(otherId, { mode: 'fax' });
  await add.line(otherId, { mode: 'fax' });

  expect(await staff.get('/v2/phone_lines/stats')).toEqual({
    total_lines: 3,
    total_registered: 0,
    total_live_call: 0,
    total_disabled: 0,
    total_voice_fax_lines: 0,
    total_voice_only_lines: 0,
    total_fax_only_lines: 2,
    total_sip_trunk_lines: 1,
    total_lacking_e911: 3,
    total_personal_lines: 3,
  });
  expect((await staff.get(`/v2/customers/${customer.id}/phone_lines`)).data).toEqual([trunk]);
  expect((await staff.get(`/v2/phone_lines?q=${trunk.number_display}`)).data).toEqual([trunk]);
});
