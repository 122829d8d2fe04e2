import { randomUUID } from 'node:crypto';
import { biller } from '../../billing/testing/billing';
import { newBusinessUser } from '../../business/testing/business';
import { freshEmail } from '../../testing/fixtures';
import { tokenIn } from '../../testing/mail';
import { startTestServer } from '../../testing/testServer';
import { password, turnOnTwoStep } from '../testing/people';

const server = await startTestServer();
const visitor = server.client();
const partner = await server.addPartner();
const { staff, add, signInAs } = partner;
const key = server.client((await staff.post('/v2/partner/api_keys', { name: 'CRM' })).key);

const follow = (mail) => visitor.send('POST', '/v2/auth/reset-password', { token: tokenIn(mail), password });
const lastSubjectTo = async (email: string) => (await server.mailTo(email)).at(-1)?.subject;
const moved = 'Your Acme Voice sign-in address was changed';

async function join(email: string) {
  await follow((await server.mailTo(email)).at(-1));
  return visitor.post('/auth', { email, password });
}

async function holder() {
  const { id, email } = await add.customer();
  return { url: `/v2/customers/${id}`, email };
}

async function businessUser() {
  const line = await add.line((await add.customer()).id);
  const users = `/v2/customers/${line.customer_id}/users`;
  const { id, email } = await staff.post(users, newBusinessUser(line.id));
  return { url: `${users}/${id}`, email };
}

describe.each([
  ["a customer's own sign-in", holder],
  ["a business user's sign-in", businessUser],
])('%s', (_kind, invite) => {
  test('cannot be moved by an API key once it has a password', async () => {
    const { url, email } = await invite();
    const client = server.client((await join(email)).access_token);
    const theirs = freshEmail();
    expect((await key.send('PUT', url, { email: theirs })).status).toBe(403);
    expect(await server.mailTo(theirs)).toEqual([]);
    expect((await client.get('/v2/me')).email).toBe(email);
    expect((await key.send('PUT', url, { email, first_name: 'Augusta' })).status).toBe(200);
  });

  test('can be corrected by a key before that, which ends the first link and tells no stranger', async () => {
    const { url, email } = await invite();
    const [welcome] = await server.mailTo(email);
    await key.put(url, { email: freshEmail() });
    await key.put(url, { email: freshEmail() });
    expect([(await follow(welcome)).status, await server.mailTo(email)]).toEqual([422, [welcome]]);
  });

  test('keeps its second step when staff move it, and the old address is told', async () => {
    const { url, email } = await invite();
    const { recoveryCodes } = await turnOnTwoStep(server.client((await join(email)).access_token));
    const next = freshEmail();
    await staff.put(url, { email: next });
    expect(await lastSubjectTo(email)).toBe(moved);
    expect((await key.send('PUT', url, { email: freshEmail() })).status).toBe(403);

    const { challenge, access_token } = await join(next);
    expect(access_token).toBeUndefined();
    expect(await visitor.post('/v2/auth/two-step', { challenge, code: recoveryCodes[0] })).toHaveProperty(
      'access_token',
    );
  });
});

describe('turning portal access off and on', () => {
  async function switchedOff({ twoStep = false } = {}) {
    const { url, email } = await holder();
    const { access_token } = await join(email);
    if (twoStep) await turnOnTwoStep(server.client(access_token));
    await key.put(url, { portal_access: false });
    return { url, email };
  }

  test('gives a key no way to another address', async () => {
    const { url, email } = await switchedOff();
    await key.put(url, { email: freshEmail() });
    expect((await key.send('PUT', url, { portal_access: true })).status).toBe(403);

    await key.put(url, { email, portal_access: true });
    expect((await key.send('PUT', url, { email: freshEmail() })).status).toBe(403);
  });

  test('gives a key no way around the second step', async () => {
    const { url } = await switchedOff({ twoStep: true });
    expect((await key.send('PUT', url, { portal_access: true })).status).toBe(403);
    expect((await staff.send('PUT', url, { portal_access: true })).status).toBe(200);
  });

  test('tells the old address when staff choose another', async () => {
    const { url, email } = await switchedOff();
    await staff.put(url, { email: freshEmail(), portal_access: true });
    expect(await lastSubjectTo(email)).toBe(moved);
  });
});

test('a welcome that is sent again ends the earlier link', async () => {
  const { url, email } = await holder();
  await server.runJobs();
  await staff.post(`${url}/welcome_email`);
  const [first, second] = await server.mailTo(email);
  expect([(await follow(first)).status, (await follow(second)).status]).toEqual([422, 204]);
});

describe.each([
  ['Support', () => signInAs({ role: 'support' })],
  [
    'a key with the role Support',
    async () =>
      server.client((await staff.post('/v2/partner/api_keys', { name: randomUUID(), role: 'support' })).key),
  ],
])('%s', (_who, signIn) => {
  test.each([
    ['is invited', () => Promise.resolve()],
    ['has a password', ({ email }) => join(email)],
    ['has no portal access', ({ url }) => staff.put(url, { portal_access: false })],
  ])('cannot choose the address of a customer who %s', async (_state, prepare) => {
    const [support, { url, email }, theirs] = [await signIn(), await holder(), freshEmail()];
    await prepare({ url, email });
    for (const body of [
      { email: theirs },
      { email: theirs, portal_access: true },
      { email: theirs, portal_access: false },
    ])
      expect((await support.send('PUT', url, body)).status).toBe(403);
    expect(await server.mailTo(theirs)).toEqual([]);
    expect(await support.put(url, { email, first_name: 'Augusta' })).toMatchObject({
      email,
      first_name: 'Augusta',
    });
  });
});

test("a business user whose address Support chooses sees no invoice, even as the office's administrator", async () => {
  const [support, { url }, theirs] = [
    await signInAs({ role: 'support' }),
    await businessUser(),
    freshEmail(),
  ];
  const customerUrl = url.replace(/\/users\/.*/, '');
  await support.put(customerUrl, { office_rights: ['office.users'] });
  const { customer_id } = await support.put(url, { email: theirs, is_office_admin: true });
  const { id } = await (await biller(partner)).invoice(1000, customer_id);
  const user = server.client((await join(theirs)).access_token);
  expect((await user.get('/v2/invoices')).data).toEqual([]);
  expect((await user.send('GET', `/v2/invoices/${id}`)).status).toBe(404);
});
