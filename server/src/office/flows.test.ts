import { switchToken } from '../switch/testing/phones';
import { startTestServer } from '../testing/testServer';
import { business, hangUp, newMenu, newSchedule } from './testing/office';

const server = await startTestServer({ env: { PATCHBAY_SWITCH_TOKEN: switchToken } });
const office = async () => business(await server.addPartner());
const waysOf = (steps) => steps.flatMap(({ exits = [] }) => exits.map(({ way }) => way));

describe('a schedule', () => {
  let at: (time: string) => Promise<string>;
  beforeAll(async () => {
    const { staff, base, ann, lead, trial } = await office();
    const hours = [
      { day: 'mon', from: '08:00', to: '17:00' },
      { day: 'sat', from: '22:00', to: '02:00' },
    ];
    const given = {
      ...newSchedule,
      hours,
      holidays: [{ date: '2027-02-01' }],
      us_holidays: ['labor'],
      open: { type: 'line', id: ann.id },
    };
    await lead({ type: 'schedule', id: (await staff.post(`${base}/schedules`, given)).id });
    at = async (time) => waysOf(await trial(`at=${encodeURIComponent(time)}`))[0];
  });

  test.each([
    ['2027-01-04T16:30:00-08:00', 'open'],
    ['2027-07-12T16:30:00-07:00', 'open'],
    ['2027-07-12T17:00:00-07:00', 'closed'],
    ['2027-01-10T01:00:00-08:00', 'open'],
    ['2027-02-01T09:00:00-08:00', 'holiday'],
    ['2027-09-06T09:00:00-07:00', 'holiday'],
  ])("in its customer's zone is, at %s, %s", async (time, way) => {
    expect(await at(time)).toBe(way);
  });
});

test('a schedule that is closed for today opens again by itself, and the switch is told its plan for any time', async () => {
  const { staff, base, ann, main, lead } = await office();
  const hours = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'].map((day) => ({
    day,
    from: '00:00',
    to: '24:00',
  }));
  const { id } = await staff.post(`${base}/schedules`, {
    ...newSchedule,
    hours,
    open: { type: 'line', id: ann.id },
  });
  await lead({ type: 'schedule', id });
  expect(await staff.put(`${base}/schedules/${id}`, { closed_now: true })).toMatchObject({
    closed_now: true,
    code: 1,
  });
  const plan = (at?: Date) =>
    server.client(switchToken).post('/switch/v1/route', {
      call_id: 'c1',
      endpoint: 'trunk',
      from: '+12125550100',
      to: `+${main.number}`,
      at,
    });
  expect((await plan()).steps[0]).toMatchObject({ type: 'reject' });
  expect((await plan(new Date(Date.now() + 90_000_000))).steps[0]).toMatchObject({
    type: 'dial',
    line_id: ann.id,
  });
});

test('a trial call follows keys, extensions, repeats and both exits of a menu', async () => {
  const { staff, base, ann, bob, lead, trial } = await office();
  const { id } = await staff.post(`${base}/menus`, {
    ...newMenu,
    ...{ keys: { 1: { type: 'line', id: ann.id } }, dial_extensions: true, repeats: 1 },
    wrong_choice: { type: 'voicemail', id: bob.id },
  });
  await lead({ type: 'menu', id });
  const outcome = async (keys: string) => {
    const steps = await trial(`keys=${keys}`);
    return [waysOf(steps)[0], steps[1].type, steps[1].line_id];
  };
  expect(await outcome(',1')).toEqual(['1', 'dial', ann.id]);
  expect(await outcome('102')).toEqual(['102', 'dial', bob.id]);
  expect(await outcome(',,1')).toEqual(['no_choice', 'reject', null]);
  expect(await outcome(',7')).toEqual(['wrong_choice', 'voicemail', bob.id]);
});

test("no exit leads to another customer's, or to a premium number", async () => {
  const own = await office();
  const other = await business(own);
  const theirs = await own.staff.post(`${other.base}/menus`, newMenu);
  for (const exit of [
    { type: 'menu', id: theirs.id },
    { type: 'line', id: other.ann.id },
    { type: 'number', number: '900-555-0100' },
  ]) {
    for (const [method, path, body, field] of [
      ['POST', `${own.base}/menus`, { ...newMenu, keys: { 1: exit } }, 'keys.1'],
      ['POST', `${own.base}/schedules`, { ...newSchedule, holiday: exit }, 'holiday'],
      ['PUT', `/v2/phone_numbers/${own.main.id}`, { destination: exit }, 'destination'],
    ])
      expect(await own.staff.send(method, path, body)).toMatchObject({
        status: 422,
        body: { errors: { [field]: expect.any(String) } },
      });
  }
});

test('deleting a step says what leads to it, and releases those exits', async () => {
  const { staff, base, main, lead } = await office();
  const { id } = await staff.post(`${base}/menus`, newMenu);
  const to = { type: 'menu', id };
  const other = await staff.post(`${base}/menus`, {
    name: 'Other',
    keys: { 1: to, 2: hangUp },
    no_choice: to,
  });
  const schedule = await staff.post(`${base}/schedules`, { ...newSchedule, open: to, holiday: to });
  await lead(to);
  expect((await staff.get(`/v2/menus/impact/delete?ids=${id}`)).effects).toMatchObject([
    { kind: 'exits_lost', count: 3 },
  ]);

  await staff.delete(`${base}/menus/${id}`);
  expect((await staff.get(`/v2/menus/${other.id}`)).keys).toEqual({ 2: hangUp });
  expect(await staff.get(`/v2/schedules/${schedule.id}`)).toMatchObject({ open: hangUp, holiday: null });
  expect(await staff.get(`/v2/phone_numbers/${main.id}`)).toMatchObject({
    destination: null,
    used_as: 'unassigned',
  });
});

test("a line's primary number can lead elsewhere and back, and stays its number", async () => {
  const { staff, add, base, customer_id } = await office();
  const line = await add.line(customer_id);
  const { id } = await staff.post(`${base}/menus`, newMenu);
  const lead = (destination) => staff.put(`/v2/phone_numbers/${line.primary_number_id}`, { destination });
  expect(await lead({ type: 'menu', id })).toMatchObject({
    destination: { type: 'menu', name: 'Main' },
    phone_line_id: line.id,
  });
  expect(await lead(null)).toMatchObject({ destination: { type: 'line', id: line.id } });
});

test('an office is set up whole or not at all, and goes with its customer', async () => {
  const { staff, base, ann, main, trial } = await office();
  const asked = {
    number_id: main.id,
    hours: [{ day: 'mon', from: '08:00', to: '17:00' }],
    member_ids: [ann.extension_id],
  };
  expect((await staff.send('POST', `${base}/office`, { ...asked, member_ids: [main.id] })).status).toBe(422);
  expect((await staff.get(`${base}/extensions`)).total).toBe(2);

  const { mailbox_id, ring_group_id } = await staff.post(`${base}/office`, asked);
  const message = { type: 'voicemail', line_id: mailbox_id };
  expect(await trial('at=2027-01-04T18:00:00Z&keys=1')).toMatchObject([
    { type: 'menu' },
    { group_id: ring_group_id },
    message,
  ]);
  expect(await trial('at=2027-01-05T18:00:00Z')).toMatchObject([message]);
  expect((await staff.get(`${base}/destinations`)).data.filter(({ fault }) => fault)).toEqual([]);
  await staff.delete(base);
  expect((await staff.send('GET', `/v2/ring_groups/${ring_group_id}`)).status).toBe(404);
});

test('a shared mailbox is renamed with its extension, and deleted with it', async () => {
  const { staff, base, ann } = await office();
  const { id } = await staff.post(`${base}/shared_mailboxes`, {
    name: 'Box',
    extension: '800',
    emails: ['desk@lakeside.example'],
  });
  expect(
    await staff.put(`${base}/shared_mailboxes/${id}`, { name: 'Lab', member_ids: [ann.extension_id] }),
  ).toMatchObject({
    ...{ name: 'Lab', extension: '800', member_names: ['Ann'], emails: ['desk@lakeside.example'] },
  });
  await staff.delete(`${base}/shared_mailboxes/${id}`);
  expect((await staff.get(`${base}/extensions`)).total).toBe(2);
});

test("a location's emergency number is registered at its address, and is what its seats show to 911", async () => {
  const { staff, add, base, customer_id, ann, main, number } = await office();
  const place = {
    name: 'Clinic',
    timezone: 'America/Chicago',
    extension_ids: [ann.extension_id],
    number_id: main.id,
  };
  const emergency = await number();
  const refusal = await staff.send('POST', `${base}/locations`, {
    ...place,
    emergency_number_id: emergency.id,
  });
  expect(refusal.body.errors).toEqual({ address_id: 'An emergency number needs an address.' });

  const { id: address_id } = await add.address(customer_id);
  await staff.post(`${base}/locations`, { ...place, address_id, emergency_number_id: emergency.id });
  await server.runJobs();
  expect(await staff.get(`/v2/phone_numbers/${emergency.id}`)).toMatchObject({
    e911address_id: address_id,
    e911_status: 'active',
  });
  expect(await staff.get(`/v2/phone_numbers/${emergency.id}`)).toMatchObject({ used_as: 'location' });
  expect(await staff.get(`/v2/phone_lines/${ann.id}`)).toMatchObject({
    e911_location: 'Clinic',
    lacks_e911: false,
  });
  const { effects } = await staff.get(`/v2/phone_numbers/impact/disconnect?ids=${emergency.id}`);
  expect(effects).toContainEqual(
    expect.objectContaining({ kind: 'emergency_numbers_lost', names: ['Clinic'] }),
  );
  const { username: endpoint } = await staff.post(
    `/v2/devices/${ann.device.id}/ports/${ann.device.ports[0].id}/credentials/reveal`,
  );
  const shownTo = async (to: string) =>
    (await server.client(switchToken).post('/switch/v1/route', { call_id: 'c1', endpoint, from: '', to }))
      .steps[0].caller_id.number;
  expect([await shownTo('911'), await shownTo('2125550100')]).toEqual([
    `+${emergency.number}`,
    `+${main.number}`,
  ]);
});
