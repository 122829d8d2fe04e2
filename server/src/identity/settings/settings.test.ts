import { randomUUID } from 'node:crypto';
import { startTestServer } from '../../testing/testServer';
import { hashPassword } from '../passwords';

const server = await startTestServer();
const partner = await server.addPartner();

async function readOnlyUser() {
  const email = `${randomUUID()}@acme.example`;
  const user = await partner.signInAs({
    email,
    role: 'read_only',
    password_hash: await hashPassword('Old-secret1'),
  });
  const signIn = (password) => server.client().send('POST', '/auth', { email, password });
  return { user, signIn, url: `/v2/ext/user/${(await user.get('/v2/me')).identity}/settings` };
}

test('even a read-only user changes their own name, and nobody else can', async () => {
  const { user, url } = await readOnlyUser();
  await user.post(url, { first_name: ' Samira ' });
  expect(await user.get('/v2/me')).toMatchObject({ first_name: 'Samira', last_name: 'Staff' });
  expect((await partner.staff.send('POST', url, { first_name: 'Boss' })).status).toBe(404);
});

test('a new password ends the other sessions, but not this one', async () => {
  const { user, url, signIn } = await readOnlyUser();
  const elsewhere = server.client((await signIn('Old-secret1')).body.access_token);
  await user.post(url, { password: 'New-secret2', current_password: 'Old-secret1' });

  expect((await user.send('GET', '/v2/me')).status).toBe(200);
  expect((await elsewhere.send('GET', '/v2/me')).status).toBe(401);
  expect([(await signIn('Old-secret1')).status, (await signIn('New-secret2')).status]).toEqual([401, 200]);
});

test.each([undefined, 'Wrong-guess1'])(
  'with the current password %s, nothing changes',
  async (current_password) => {
    const { user, url } = await readOnlyUser();
    const { status, body } = await user.send('POST', url, {
      first_name: 'Eve',
      password: 'New-secret2',
      current_password,
    });
    expect([status, Object.keys(body.errors)]).toEqual([422, ['current_password']]);
    expect((await user.get(url)).first_name).toBe('Sam');
  },
);

test('a time zone is chosen, checked, and given back to the browser', async () => {
  const { user, url } = await readOnlyUser();
  await user.post(url, { timezone: 'America/Chicago' });
  expect((await user.send('POST', url, { timezone: 'Mars/Olympus' })).status).toBe(422);
  expect(await user.get('/v2/me')).toMatchObject({ timezone: 'America/Chicago' });
  expect(await user.post(url, { timezone: null })).toMatchObject({ timezone: null });
});
