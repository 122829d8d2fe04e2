import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { newBusinessUser, signInUser } from '../../business/testing/business';
import { callEvents } from '../../calls/testing/calls';
import { password } from '../../identity/testing/people';
import { expireRegistrations } from '../../switch/registrations';
import { tokenIn } from '../../testing/mail';
import { startTestServer } from '../../testing/testServer';

const token = 'the-token-of-a-switch-with-softphones';
const operatorToken = 'the-token-of-an-operator-with-softphones';
const server = await startTestServer({
  env: { PATCHBAY_SWITCH_TOKEN: token, PATCHBAY_OPERATOR_TOKEN: operatorToken },
});
const agent = server.client(token);

async function seat() {
  const partner = await server.addPartner();
  const { staff, add } = partner;
  const { id: customer_id } = await add.customer({ type: 'business', business_name: 'Lakeside' });
  const base = `/v2/customers/${customer_id}`;
  const line = await add.line(customer_id, { e911address_id: (await add.address(customer_id)).id });
  await server.runJobs();
  const user = await staff.post(`${base}/users`, newBusinessUser(line.id));
  const client = await signInUser(server, partner, user);
  const url = `/v2/phone_lines/${line.id}`;
  /** What the switch is sent. */
  async function accounts() {
    const { documents } = await agent.get('/switch/v1/snapshot');
    const { content } = documents.find(({ id }) => id === customer_id);
    return Object.fromEntries(
      content?.accounts.map(({ username, encryption }) => [username, encryption]) ?? [],
    );
  }
  return {
    ...partner,
    ...{ customer_id, base, line, user, client, url, accounts },
    openPhone: () => client.post(`${url}/browser_phone`),
    addApp: (name = 'Mobile') => client.post(`${url}/softphones`, { name }),
  };
}

test("a browser's login is its session's, says where 911 goes, and ends at sign-out", async () => {
  const office = await seat();
  const { client, url, openPhone, accounts } = office;
  const login = await openPhone();
  expect(login).toMatchObject({
    url: 'wss://portal.example:5063/ws',
    emergency_address: expect.stringContaining('Congress Ave'),
  });
  expect(await openPhone()).toEqual(login);
  const other = await (await signInUser(server, office, office.user)).post(`${url}/browser_phone`);
  expect(await accounts()).toEqual({ [login.username]: 'webrtc', [other.username]: 'webrtc' });

  await client.post('/v2/auth/logout');
  expect(await accounts()).toEqual({ [other.username]: 'webrtc' });
});

test('a login says that it cannot call out once its switch has no trunk, unless its reseller has one', async () => {
  const { partnerId, openPhone, addApp } = await seat();
  const canCallOut = async () => [
    (await openPhone()).can_call_out,
    (await addApp(randomUUID())).can_call_out,
  ];
  expect(await canCallOut()).toEqual([true, true]);
  await agent.get('/switch/v1/snapshot?has_trunk=true');
  expect(await canCallOut()).toEqual([true, true]);
  await agent.get('/switch/v1/snapshot?has_trunk=false');
  expect(await canCallOut()).toEqual([false, false]);

  const trunk = 'sip:lakeside:secret@sip.carrier.example';
  await server.client(operatorToken).put(`/operator/v1/partners/${partnerId}/home`, { trunk });
  expect(await canCallOut()).toEqual([true, true]);
});

test("a login that is not renewed lapses, and a call that is reported afterwards is still its line's", async () => {
  const { staff, line, transact, openPhone, accounts } = await seat();
  const { username } = await openPhone();
  const pass = async (minutes: number) => {
    await transact((tx) =>
      sql`update softphones set lapses_at = lapses_at - make_interval(mins => ${minutes})`.execute(tx),
    );
    await expireRegistrations(server.database.as(null));
    return Object.keys(await accounts());
  };
  expect(await pass(14)).toEqual([username]);
  await openPhone();
  expect([await pass(14), await pass(2)]).toEqual([[username], []]);

  await agent.post(
    '/switch/v1/events',
    callEvents({ endpoint: username, from: `+${line.number}`, to: '+19075550123' }),
  );
  expect((await staff.get('/v2/cdr')).data).toMatchObject([{ phone_line_id: line.id, action: 'placed' }]);
  expect((await openPhone()).username).not.toBe(username);
});

test('a softphone puts its line online, and is revoked alone', async () => {
  const { client, url, addApp, accounts } = await seat();
  const [mobile, laptop] = [await addApp(), await addApp('Laptop')];
  const expires_at = new Date(Date.now() + 60_000).toISOString();
  await agent.put('/switch/v1/registrations', [{ username: mobile.username, ip: '203.0.113.9', expires_at }]);
  expect((await client.get(url)).state).toBe('registered');

  await client.delete(`${url}/softphones/${mobile.id}`);
  expect(await accounts()).toEqual({ [laptop.username]: 'offered' });
  expect((await client.get(`${url}/softphones`)).data).toMatchObject([
    { name: 'Laptop', is_registered: false },
  ]);
  expect((await client.get(url)).state).toBe('offline');
});

test.each([
  ['its user is removed', ({ staff, base, user }) => staff.delete(`${base}/users/${user.id}`)],
  [
    'its user gets another address',
    ({ staff, base, user }) => staff.put(`${base}/users/${user.id}`, { email: `new.${user.email}` }),
  ],
  [
    'its user moves to another line',
    async ({ staff, add, base, user, customer_id }) =>
      staff.put(`${base}/users/${user.id}`, { phone_line_id: (await add.line(customer_id)).id }),
  ],
  [
    'its line gets new credentials',
    ({ staff, base, line }) => staff.post(`${base}/phone_lines/${line.id}/sip_credentials/reissue`),
  ],
  ['its customer is deleted', ({ staff, base }) => staff.delete(base)],
])('a login ends when %s', async (_, act) => {
  const office = await seat();
  const logins = [await office.addApp(), await office.openPhone()].map(({ username }) => username);
  await act(office);
  expect(Object.keys(await office.accounts()).filter((name) => logins.includes(name))).toEqual([]);
});

async function resetPassword(email: string) {
  const visitor = server.client();
  await visitor.post('/v2/auth/forgot-password', { email });
  await visitor.post('/v2/auth/reset-password', {
    token: tokenIn((await server.mailTo(email)).at(-1)),
    password,
  });
  return server.client((await visitor.post('/auth', { email, password })).access_token);
}

test("a password reset ends the user's logins, and leaves those that staff gave the line", async () => {
  const { staff, user, url, addApp, openPhone, accounts } = await seat();
  await addApp();
  await openPhone();
  const { username } = await staff.post(`${url}/softphones`, { name: 'Lobby' });
  await resetPassword(user.email);
  expect(Object.keys(await accounts())).toEqual([username]);
});

test("a user who changes their password keeps only this browser's login", async () => {
  const { user, url, accounts } = await seat();
  const client = await resetPassword(user.email);
  await client.post(`${url}/softphones`, { name: 'Mobile' });
  const { username } = await client.post(`${url}/browser_phone`);
  await client.post(`/v2/ext/user/${user.id}/settings`, {
    current_password: password,
    password: `new-${password}`,
  });
  expect(Object.keys(await accounts())).toEqual([username]);
});

test("nobody gets one for a colleague's line, for a fax line, or past the limit", async () => {
  const { staff, add, client, customer_id, url, addApp } = await seat();
  const fax = await add.line(customer_id, { mode: 'fax' });
  const statusOf = async (who, path) =>
    (await who.send('POST', `${path}/softphones`, { name: 'More' })).status;
  for (let count = 0; count < 5; count++) await addApp();
  expect([
    await statusOf(client, `/v2/phone_lines/${fax.id}`),
    await statusOf(staff, `/v2/phone_lines/${fax.id}`),
    await statusOf(client, url),
  ]).toEqual([404, 409, 409]);
});
