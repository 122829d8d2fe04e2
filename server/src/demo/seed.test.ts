import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Database } from '../core/database/Database';
import { createPartner } from '../identity/partners';
import { createTestDatabase } from '../testing/database';
import { startTestServer } from '../testing/testServer';
import { demoPartnerIds, knownPassword, refuseKnownPassword } from './accounts';
import { LiveTraffic } from './calls/LiveTraffic';
import { refuseRealData, seedDemo } from './seed';

const seedingMs = 180_000;
const server = await startTestServer();

// Twice at once, as two servers that start together would.
beforeAll(
  () => Promise.all([1, 2].map(() => seedDemo(server.database, server.services.pins, knownPassword))),
  seedingMs,
);

const signIn = (name: string, password = knownPassword) =>
  server.client().send('POST', '/auth', { email: `${name}@demo.example`, password });
const clientOf = async (name: string) => server.client((await signIn(name)).body.access_token);

async function withEmptyDatabase(work: (database: Database) => Promise<void>) {
  const { database, discard } = await createTestDatabase();
  await work(database).finally(discard);
}

async function contents({ owner }: Database) {
  const { rows } = await sql`
    select email, display_name, customers.status, mode, number, mac
      from customers
      left join phone_lines on phone_lines.customer_id = customers.id
      left join phone_numbers on phone_numbers.phone_line_id = phone_lines.id
      left join ports on ports.phone_line_id = phone_lines.id
      left join devices on devices.id = ports.device_id
     order by email, number`.execute(owner);
  return rows;
}

test.each([
  ['partner', { entity: 'reseller', read_only: false, wlname: 'Brightline Voice' }],
  ['readonly', { entity: 'reseller', read_only: true, wlname: 'Brightline Voice' }],
  ['customer', { entity: 'customer', wlname: 'Brightline Voice' }],
  ['rival', { entity: 'reseller', read_only: false, wlname: 'Redwood Telecom' }],
])('%s signs in', async (name, identity) => {
  expect(await (await clientOf(name)).get('/v2/me')).toMatchObject(identity);
});

test('the reseller has 200 varied customers from two years, and the rival a few', async () => {
  const staff = await clientOf('partner');
  const stats = await staff.get('/v2/customers/stats');
  expect(stats.total_customers).toBe(200);
  expect(Object.values(stats)).not.toContain(0);
  expect(stats.added_this_week).toBeLessThan(12);

  const { data } = await staff.get('/v2/customers?limit=1000&sort=created_at&embed=default_address');
  expect((Date.now() - Date.parse(data[0].created_at)) / 86_400_000).toBeCloseTo(730, 0);
  expect(new Set(data.map(({ display_name }) => display_name)).size).toBe(200);
  expect(data.map(({ display_name }) => display_name).join()).toMatch(/^(?=.*ñ)(?=.*O'B)/);
  for (const customer of data) {
    expect(customer).toMatchObject({
      email: expect.stringMatching(/(\.example|@example\.(com|net))$/),
      phone: expect.stringMatching(/^\d{3}55501\d\d$/),
      default_address: { country: 'US' },
    });
  }
  expect((await (await clientOf('rival')).get('/v2/customers')).total).toBe(12);
});

test('every line but a seat and a mailbox has a 555 number, most are online, and there is stock to make more from', async () => {
  const staff = await clientOf('partner');
  const lines = await staff.get('/v2/phone_lines/stats');
  expect((await staff.get('/v2/phone_lines?number=contains:55501')).total).toBe(lines.total_lines - 2);
  expect(lines.total_registered / lines.total_lines).toBeGreaterThan(0.7);
  expect(await staff.get('/v2/phone_numbers/stats')).toMatchObject({
    // With an external number, and the office's main one.
    total_active: lines.total_lines,
    total_in_inventory: 24,
  });
  expect(await staff.get('/v2/devices/stats')).toMatchObject({
    total_online: lines.total_registered,
    total_in_inventory: 24,
  });
  expect((await staff.get('/v2/number_inventory?area_code=512')).total).toBeGreaterThan(40);
  expect((await staff.get('/v2/plans')).total).toBe(8);
});

test('there are 90 days of calls, with recordings and one customer who calls abroad far more than usual', async () => {
  const [staff, endUser] = [await clientOf('partner'), await clientOf('customer')];
  const [oldest] = (await staff.get('/v2/cdr?sort=start_time&limit=1')).data;
  expect(Date.now() - Date.parse(oldest.start_time)).toBeGreaterThan(88 * 24 * 3_600_000);
  expect((await staff.get('/v2/cdr?customer_id=not_present')).total).toBe(0);
  expect((await staff.get('/v2/cdr?direction=local')).total).toBeGreaterThan(50);
  expect((await staff.get('/v2/cdr?to_number=starts_with:1876&cost_type=international')).total).toBe(16);
  expect((await endUser.get('/v2/call_logs')).total).toBeGreaterThan(400);
  expect((await endUser.get('/v2/call_logs?recording_id=present')).total).toBe(6);
});

test('extensions are numbered in the order of their desks', async () => {
  const { data } = await (await clientOf('partner')).get('/v2/extensions?display_name=Front Desk');
  expect(new Set(data.map(({ extension }) => extension))).toEqual(new Set(['101']));
});

test('an office has a whole call flow, and calls that went through it', async () => {
  const staff = await clientOf('partner');
  const [queue] = (await staff.get('/v2/ring_groups?display_name=Appointments')).data;
  const { total } = await staff.get(`/v2/queues/${queue.id}/report`);
  expect(total.answered).toBeGreaterThan(total.abandoned);
  expect(total.abandoned).toBeGreaterThan(0);
  expect((await staff.get(`/v2/cdr?extension_id=${queue.id}`)).total).toBe(total.calls);
  const [main] = (await staff.get('/v2/phone_numbers?used_as=call_flow')).data;
  const { steps } = await staff.get(`/v2/phone_numbers/${main.id}/trial?at=2027-01-05T17:00:00Z&keys=1`);
  expect(steps.map(({ type }) => type)).toEqual(['menu', 'queue', 'voicemail']);
});

test('simulated calls go live, and are ended by time, by a stop, or by the next start', async () => {
  const staff = await clientOf('partner');
  const liveLines = async () => (await staff.get('/v2/phone_lines/stats')).total_live_call;
  const start = async (now: number) => {
    const traffic = new LiveTraffic(server.database.as(null), demoPartnerIds.reseller);
    await traffic.tick(now);
    return traffic;
  };
  const now = Date.now();
  await start(now - 1000);
  const killed = await liveLines();
  expect(killed).toBeGreaterThan(0);
  const traffic = await start(now);
  expect((await staff.get('/v2/cdr?cause=SWITCH_RESTARTED')).total).toBe(killed);
  await traffic.tick(now + 600_000);
  expect(await liveLines()).toBe(1);
  await traffic.hangUp(now + 601_000);
  expect(await liveLines()).toBe(0);
});

test('the end user has three phones online, whose addresses the simulated carrier confirms', async () => {
  const endUser = await clientOf('customer');
  await server.runJobs();
  expect((await endUser.get('/v2/devices?is_registered=true')).total).toBe(3);
  expect((await endUser.get('/v2/phone_lines?e911_status=active')).total).toBe(3);
});

test(
  'a seeding that fails late leaves nothing, and the next gives the same data as any other',
  () =>
    withEmptyDatabase(async (database) => {
      await sql`alter table partners add constraint no_rival check (name <> 'Redwood Telecom')`.execute(
        database.owner,
      );
      await expect(seedDemo(database, server.services.pins, knownPassword)).rejects.toMatchObject({
        constraint: 'no_rival',
      });
      expect(await contents(database)).toEqual([]);

      await sql`alter table partners drop constraint no_rival`.execute(database.owner);
      await seedDemo(database, server.services.pins, knownPassword);
      expect(await contents(database)).toEqual(await contents(server.database));
    }),
  seedingMs,
);

test('a database with real data is no place for the demo', () =>
  withEmptyDatabase(async (database) => {
    await database.as({ partnerId: randomUUID() })((tx) => createPartner(tx, 'Acme Voice'));
    await expect(refuseKnownPassword(database)).resolves.toBeUndefined();
    await expect(refuseRealData(database)).rejects.toThrow(/holds real data/);
  }));

test('a real server refuses the database until the public password, and its sign-ins, are gone', async () => {
  const earlier = await clientOf('partner');
  await expect(refuseKnownPassword(server.database)).rejects.toThrow(/holds the demo/);

  await seedDemo(server.database, server.services.pins, 'Our-own-secret1');
  try {
    await expect(refuseKnownPassword(server.database)).resolves.toBeUndefined();
    expect((await signIn('partner')).status).toBe(401);
    expect((await signIn('partner', 'Our-own-secret1')).status).toBe(200);
    expect((await earlier.send('GET', '/v2/me')).status).toBe(401);
  } finally {
    await seedDemo(server.database, server.services.pins, knownPassword);
  }
});
