import { freshEmail } from '../testing/fixtures';
import { tokenIn } from '../testing/mail';
import { startTestServer } from '../testing/testServer';

const server = await startTestServer();
const { staff, add } = await server.addPartner();
const visitor = server.client();
const password = 'Chosen-by-me1';

const signIn = (email: string) => visitor.send('POST', '/auth', { email, password });
const follow = (mail) => visitor.send('POST', '/v2/auth/reset-password', { token: tokenIn(mail), password });
const change = ({ id }, changes: object) => staff.send('PUT', `/v2/customers/${id}`, changes);
const usersOf = async ({ id }) => (await staff.get(`/v2/customers/${id}?embed=users`)).users;
const statusOf = async (client) => (await client.send('GET', '/v2/me')).status;

async function signedIn() {
  const customer = await add.customer();
  await follow((await server.mailTo(customer.email))[0]);
  return { customer, client: server.client((await signIn(customer.email)).body.access_token) };
}

test('a new customer has access by default, and signs in through the mailed link', async () => {
  const { id, email } = await add.customer({ portal_access: undefined });
  const mails = await server.mailTo(email);
  expect(mails).toMatchObject([{ subject: 'Welcome to Acme Voice' }]);
  expect((await signIn(email)).status).toBe(401);

  await follow(mails[0]);
  const me = await server.client((await signIn(email)).body.access_token).get('/v2/me');
  expect(me).toMatchObject({ entity: 'customer', entity_id: id, first_name: 'Ada' });
});

test('turning access on makes one user and one mail, however often it is done', async () => {
  const customer = await add.customer({ portal_access: false });
  expect([await usersOf(customer), await server.mailTo(customer.email)]).toEqual([[], []]);

  const answers = await Promise.all([1, 2, 3].map(() => change(customer, { portal_access: true })));
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(await usersOf(customer)).toHaveLength(1);
  expect(await server.mailTo(customer.email)).toHaveLength(1);
});

describe('an address that already signs in', () => {
  const refusal = {
    status: 409,
    body: { errors: { email: expect.stringMatching(/Use another one, or .* without portal access/) } },
  };

  test('is refused to a new customer of any reseller, unless it has no access', async () => {
    const { email } = (await signedIn()).customer;
    const rival = (await server.addPartner('Rival Voice')).staff;
    const twin = { first_name: 'Eve', last_name: 'Twin', email: email.toUpperCase() };
    expect(await rival.send('POST', '/v2/customers', twin)).toMatchObject(refusal);
    expect((await rival.get('/v2/customers')).total).toBe(0);
    expect((await rival.send('POST', '/v2/customers', { ...twin, portal_access: false })).status).toBe(201);
  });

  test('is refused as a new address, and nothing changes', async () => {
    const { email } = await add.customer();
    const { customer, client } = await signedIn();
    expect(await change(customer, { email })).toMatchObject(refusal);
    expect((await staff.get(`/v2/customers/${customer.id}`)).email).toBe(customer.email);
    expect(await statusOf(client)).toBe(200);
  });

  test('goes to one of two customers who are given access at once', async () => {
    const profile = { email: freshEmail(), portal_access: false };
    const twins = [await add.customer(profile), await add.customer(profile)];
    const answers = await Promise.all(twins.map((twin) => change(twin, { portal_access: true })));
    expect(answers.toSorted((a, b) => a.status - b.status)).toMatchObject([{ status: 200 }, refusal]);
    expect(await server.mailTo(profile.email)).toHaveLength(1);
  });
});

test("the user takes the customer's new name, but keeps their own through other edits", async () => {
  const { customer, client } = await signedIn();
  await client.post(`/v2/ext/user/${(await usersOf(customer))[0].id}/settings`, { first_name: 'Addie' });
  await change(customer, { phone: '5125550142', email: customer.email.toUpperCase() });
  expect((await client.get('/v2/me')).first_name).toBe('Addie');
  await change(customer, { first_name: 'Augusta' });
  expect((await client.get('/v2/me')).first_name).toBe('Augusta');
});

test('a new address ends sessions, voids the password and old links, and is welcomed', async () => {
  const { customer, client } = await signedIn();
  await staff.post(`/v2/customers/${customer.id}/welcome_email`);
  const oldLink = (await server.mailTo(customer.email))[1];
  const email = freshEmail();
  await change(customer, { email });

  expect(await statusOf(client)).toBe(401);
  expect([(await signIn(customer.email)).status, (await signIn(email)).status]).toEqual([401, 401]);
  expect((await follow(oldLink)).status).toBe(422);
  await follow((await server.mailTo(email))[0]);
  expect((await signIn(email)).status).toBe(200);
});

test.each([
  ['disabled', 401],
  ['pending', 401],
  ['suspended', 200],
])('after being %s and enabled again, an earlier session meets %i', async (status, expected) => {
  const { customer, client } = await signedIn();
  await change(customer, { status });
  await change(customer, { status: 'enabled' });
  expect(await statusOf(client)).toBe(expected);
  expect((await signIn(customer.email)).status).toBe(200);
});

test('turning access off removes the user, and turning it on again starts afresh', async () => {
  const { customer, client } = await signedIn();
  await change(customer, { portal_access: false });
  expect(await usersOf(customer)).toEqual([]);

  await change(customer, { portal_access: true });
  expect([await statusOf(client), (await signIn(customer.email)).status]).toEqual([401, 401]);
  expect(await server.mailTo(customer.email)).toHaveLength(2);
});

describe('the welcome mail', () => {
  test('can be sent again, which is audited', async () => {
    const { id, email } = await add.customer();
    await staff.post(`/v2/customers/${id}/welcome_email`);
    await follow((await server.mailTo(email))[1]);
    expect((await signIn(email)).status).toBe(200);
    expect((await staff.get(`/v2/audit_log?resource_id=${id}&action=welcome_email`)).total).toBe(1);
  });

  test('is refused without access', async () => {
    const { id, email } = await add.customer({ portal_access: false });
    const { status, body } = await staff.send('POST', `/v2/customers/${id}/welcome_email`);
    expect([status, body.detail]).toEqual([409, expect.stringContaining('no portal access')]);
    expect(await server.mailTo(email)).toEqual([]);
  });
});
