import { brokenInvariants } from '../../testing/generated/invariants';
import { startTestServer } from '../../testing/testServer';
import { scalePartnerId, seedScale } from './seedScale';

const switchToken = 'the-token-of-the-switch-0123456789';
const password = 'a-password-1';
const server = await startTestServer({ env: { PATCHBAY_SWITCH_TOKEN: switchToken } });
const seeded = await seedScale(server.database, { customers: 200, password });

const signIn = async (email: string) =>
  server.client((await server.client().post('/auth', { email, password })).access_token);
const staff = await signIn(seeded.staff);
const totalOf = async (path: string) => (await staff.get(`/v2/${path}`)).total;

test('writes what it says, in proportion', async () => {
  const [customers, numbers, devices, calls] = await Promise.all(
    ['customers', 'phone_numbers', 'devices', 'cdr'].map(totalOf),
  );
  expect({ customers, numbers, devices, calls }).toEqual(seeded.counts);
  expect(seeded.counts).toEqual({ customers: 200, numbers: 400, devices: 200, calls: 4000 });
});

test('breaks no invariant', async () => {
  expect(await brokenInvariants(server.database.as({ partnerId: scalePartnerId }))).toEqual([]);
});

test.each([
  'customers?type=business&embed=default_address,users,phone_lines',
  'phone_lines?state=registered&embed=ports,voicemail,follow_me',
  'phone_lines?state=live_call',
  'phone_lines?lacks_e911=true',
  'phone_numbers?status=reseller_inventory',
  'phone_numbers?type=tollfree',
  'devices?status=unassigned',
  'ring_groups',
  'conference_bridges',
  'subscriptions?status=active',
  'subscriptions?status=cancelled',
  'unbilled_customers',
  'cdr?cost_type=international',
])('has some of %s', async (path) => {
  expect(await totalOf(path)).toBeGreaterThan(0);
});

test('the charts count every call, and none is in the future', async () => {
  const { from, total } = await staff.get('/v2/dashboard/calls?days=90');
  expect(total).toBe(await totalOf(`cdr?start_time=gte:${from}`));
  expect(await totalOf(`cdr?start_time=after:${new Date().toISOString()}`)).toBe(0);
});

test('the end user has a line, which a call reaches', async () => {
  const { data } = await (await signIn(seeded.endUser)).get('/v2/phone_lines?embed=ports');
  const call = { call_id: 'one', endpoint: 'trunk', from: '12125550100', to: data[0].number };
  const plan = await server.client(switchToken).post('/switch/v1/route', call);
  expect(JSON.stringify(plan.steps)).toMatch(/"p[0-9a-f]{19}"/);
});

test('refuses a database that has a reseller, and leaves it as it is', async () => {
  await expect(seedScale(server.database, { customers: 100, password })).rejects.toThrow(
    'has a reseller already',
  );
  expect(await totalOf('customers')).toBe(200);
});
