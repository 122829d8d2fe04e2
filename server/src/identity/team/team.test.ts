import { tokenIn } from '../../testing/mail';
import { startTestServer } from '../../testing/testServer';
import { colleague, password } from '../testing/people';

const server = await startTestServer();
const anyone = server.client();
const pathOf = async (client) => `/v2/partner/users/${(await client.get('/v2/me')).identity}`;

test('an invited colleague joins through the mailed link, with the access they were given', async () => {
  const { staff, add } = await server.addPartner();
  await add.customer();
  const { email, invited } = await staff.post('/v2/partner/users', colleague(true));
  expect(invited).toBe(true);

  await anyone.post('/v2/auth/reset-password', { token: tokenIn((await server.mailTo(email))[0]), password });
  const kim = server.client((await anyone.post('/auth', { email, password })).access_token);
  expect((await kim.get('/v2/partner/users')).data).toMatchObject([
    { email, invited: false, read_only: true },
    { first_name: 'Sam' },
  ]);
  expect((await kim.send('PUT', await pathOf(kim), { read_only: false })).status).toBe(403);
  expect((await staff.send('POST', `${await pathOf(kim)}/invitation`)).status).toBe(409);
  expect((await staff.send('POST', '/v2/partner/users', { ...colleague(), email })).status).toBe(409);
});

test('a removed colleague is signed out, and the audit log still names them', async () => {
  const { staff, signInAs } = await server.addPartner();
  const kim = await signInAs({ first_name: 'Kim', last_name: 'Lee' });
  await kim.put('/v2/partner/settings', { initials: 'K' });
  await staff.delete(await pathOf(kim));

  expect((await kim.send('GET', '/v2/me')).status).toBe(401);
  expect((await staff.get('/v2/audit_log?resource=partners')).data).toMatchObject([{ user_name: 'Kim Lee' }]);
});

test('an end user is not a team member', async () => {
  const { staff, signInAs, add } = await server.addPartner();
  const endUser = await signInAs({ customer_id: (await add.customer()).id });
  expect((await staff.send('DELETE', await pathOf(endUser))).status).toBe(404);
});

describe.each([
  ['DELETE', undefined],
  ['PUT', { read_only: true }],
] as const)('%s keeps one person who can write', (method, body) => {
  test('and an open invitation is no such person', async () => {
    const { staff, signInAs } = await server.addPartner();
    await signInAs({ role: 'read_only' });
    await staff.post('/v2/partner/users', colleague());
    expect((await staff.send(method, await pathOf(staff), body)).status).toBe(409);
  });

  test('when the last two leave at once', async () => {
    const { staff, signInAs } = await server.addPartner();
    const both = [staff, await signInAs()];
    const paths = await Promise.all(both.map(pathOf));
    const answers = await Promise.all(both.map((client, index) => client.send(method, paths[index], body)));
    expect(answers.map(({ status }) => status).sort()).toEqual([body ? 200 : 204, 409]);
  });
});

test("a colleague's removal is told with the keys that they made and the notices that they get", async () => {
  const { staff, signInAs } = await server.addPartner();
  const leaver = await signInAs({ email: 'leaver@acme.example' });
  await leaver.post('/v2/partner/api_keys', { name: 'Theirs' });
  await staff.post('/v2/partner/api_keys', { name: 'Ours' });
  await staff.put('/v2/partner/settings', { notification_emails: ['Leaver@acme.example'] });

  const { identity } = await leaver.get('/v2/me');
  expect((await staff.get(`/v2/partner/users/impact/delete?ids=${identity}`)).effects).toMatchObject([
    { kind: 'keys_remain', names: ['Theirs'] },
    { kind: 'notices_go_on', count: 1 },
  ]);
});
