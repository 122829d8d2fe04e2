import { sql } from 'kysely';
import { changeRegistrations } from '../switch/registrations';
import { startTestServer } from '../testing/testServer';

const server = await startTestServer();

/** Desk phones behind one address. */
async function site(phones = 3) {
  const partner = await server.addPartner();
  const { staff, add, transact } = partner;
  const recipient = `noc-${partner.partnerId}@acme.example`;
  await staff.put('/v2/partner/settings', { notification_emails: [recipient], notification_events: [] });
  const { id: customer_id } = await add.customer({ type: 'business', business_name: 'Lakeside' });
  const address = await add.address(customer_id);
  const seats = [];
  for (let count = 0; count < phones; count++) {
    const { id, ports } = await add.device({ auto_provision: false });
    const line = await add.line(customer_id, { ports: [ports[0].id], e911address_id: address.id });
    const { username } = await staff.post(`/v2/devices/${id}/ports/${ports[0].id}/credentials/reveal`);
    seats.push({ ...line, device_id: id, username });
  }
  const expires_at = new Date(Date.now() + 3_600_000).toISOString();
  const report = (changes) =>
    changeRegistrations(server.database.as(null), { online: [], offline: [], ...changes });
  return {
    ...partner,
    seats,
    url: `/v2/customers/${customer_id}/phone_lines/${seats[0].id}`,
    plugIn: (which = seats, ip = '203.0.113.9') =>
      report({ online: which.map(({ username }) => ({ username, ip, expires_at })) }),
    unplug: (which = seats) => report({ offline: which.map(({ username }) => username) }),
    found: async () =>
      (await staff.get(`/v2/phone_lines/${seats[0].id}/diagnosis`)).data.map(({ finding }) => finding),
    async mailAfter(minutes: number) {
      await transact((tx) =>
        sql`update registration_changes set created_at = created_at - make_interval(mins => ${minutes})`.execute(
          tx,
        ),
      );
      await server.runSchedules();
      return (await server.mailTo(recipient)).map(({ subject }) => subject);
    },
  };
}

test('a sound line has nothing to report, in each area', async () => {
  const { plugIn, found } = await site();
  await plugIn();
  expect(await found()).toEqual([
    'in_service',
    'online',
    'not_provisioned',
    'rings',
    'no_blocks',
    'unmeasured',
  ]);
});

test('it tells apart why a phone is not online', async () => {
  const { staff, seats, plugIn, unplug, found } = await site();
  const [own] = seats;
  expect(await found()).toContain('never_registered');
  await plugIn();
  await unplug([own]);
  expect(await found()).toContain('offline');
  await unplug();
  expect(await found()).toContain('site_offline');
  for (const change of [plugIn, unplug, plugIn, unplug, plugIn]) await change([own]);
  expect(await found()).toContain('unsteady');
  await staff.put(`/v2/devices/${own.device_id}`, { status: 'disabled', auto_provision: true });
  expect(await found()).toEqual(expect.arrayContaining(['phone_disabled', 'never_fetched']));
});

test('it names the rules and blocks that act, and none that the line is not allowed', async () => {
  const { staff, url, found } = await site();
  await staff.put(url, { status: 'disabled', do_not_disturb: true, block_anonymous: true });
  await staff.put(`${url}/call_forwarding`, { always_enabled: true, always: '5125550142' });
  await staff.post(`${url}/call_blocking`, { phone_number: '2125550100' });
  expect(await found()).toEqual(
    expect.arrayContaining([
      'line_disabled',
      'do_not_disturb',
      'forwards_all',
      'blocks_anonymous',
      'blocks_numbers',
    ]),
  );
  await staff.put(url, { features: { do_not_disturb: false, call_forwarding: false } });
  expect(await found()).toContain('rings');
});

test("a phone's history has each time that it came, moved or went, and no renewal", async () => {
  const { staff, seats, plugIn, unplug } = await site();
  await plugIn();
  await plugIn();
  await plugIn(seats, '203.0.113.10');
  await unplug();
  const { data } = await staff.get(`/v2/registrations?device_id=${seats[0].device_id}&sort=created_at`);
  expect(data.map(({ is_online, ip_address }) => [is_online, ip_address])).toEqual([
    [true, '203.0.113.9'],
    [true, '203.0.113.10'],
    [false, '203.0.113.10'],
  ]);
});

test('staff are mailed once when a whole site has stayed offline, and not for a restart or while a phone is left', async () => {
  const { seats, plugIn, unplug, mailAfter } = await site();
  await plugIn();
  await unplug();
  expect(await mailAfter(1)).toEqual([]);
  await plugIn([seats[0]]);
  expect(await mailAfter(4)).toEqual([]);
  await unplug();
  for (const minutes of [4, 4])
    expect(await mailAfter(minutes)).toEqual(['The phones of Lakeside are offline']);
});

test('a phone whose registration runs out long after the others does not keep the mail from going', async () => {
  const { seats, plugIn, unplug, mailAfter } = await site(4);
  await plugIn();
  await unplug(seats.slice(1));
  expect(await mailAfter(20)).toEqual([]);
  await unplug();
  expect(await mailAfter(4)).toHaveLength(1);
});
