import { randomUUID } from 'node:crypto';
import { tokenIn } from '../../testing/mail';
import { startTestServer } from '../../testing/testServer';

const server = await startTestServer();
const anyone = server.client();
const password = 'Brand-new1';

async function askForLink() {
  const email = `${randomUUID()}@acme.example`;
  const user = await (await server.addPartner()).signInAs({ email });
  await anyone.post('/v2/auth/forgot-password', { email: email.toUpperCase() });
  const [mail] = await server.mailTo(email);
  return { email, user, mail, token: tokenIn(mail) };
}

const reset = (body) => anyone.send('POST', '/v2/auth/reset-password', { password, ...body });

test('the mailed link sets the password and ends other sessions', async () => {
  const { email, user, mail, token } = await askForLink();
  expect(mail.text).toContain('https://portal.example/pages/auth/reset-password?token=');

  expect((await reset({ token, email })).status).toBe(204);
  expect((await anyone.send('POST', '/auth', { email, password })).status).toBe(200);
  expect((await user.send('GET', '/v2/me')).status).toBe(401);
});

test('an unknown address gets the same answer, and no mail', async () => {
  const answer = await anyone.send('POST', '/v2/auth/forgot-password', { email: 'nobody@acme.example' });
  expect(answer.status).toBe(204);
  expect(await server.mailTo('nobody@acme.example')).toEqual([]);
});

test('a link works once, even for two at the same time, and takes the older links with it', async () => {
  const { email, token: older } = await askForLink();
  await anyone.post('/v2/auth/forgot-password', { email });
  const token = tokenIn((await server.mailTo(email))[1]);

  const answers = await Promise.all([reset({ token }), reset({ token })]);
  expect(answers.map(({ status }) => status).sort()).toEqual([204, 422]);
  expect((await reset({ token: older })).body.errors).toEqual({ token: expect.stringContaining('expired') });
});

test('a link lasts an hour, and its token is not stored', async () => {
  const { email, token } = await askForLink();
  const links = server.database.owner.selectFrom('password_links').selectAll().where('email', '=', email);
  const link = await links.executeTakeFirstOrThrow();
  expect(Math.round((link.expires_at.getTime() - Date.now()) / 600_000)).toBe(6);
  expect(JSON.stringify(link)).not.toContain(token);

  await server.database.owner
    .updateTable('password_links')
    .set({ expires_at: new Date(0) })
    .where('email', '=', email)
    .execute();
  expect((await reset({ token })).status).toBe(422);
});

test('a link dies when the address changes', async () => {
  const { email, token } = await askForLink();
  await server.database.owner
    .updateTable('users')
    .set({ email: `new.${email}` })
    .where('email', '=', email)
    .execute();
  expect((await reset({ token })).status).toBe(422);
});

test('a weak password or another address is refused, and the link stays good', async () => {
  const { token } = await askForLink();
  expect((await reset({ token, password: 'short' })).body.errors).toEqual({
    password: expect.stringContaining('8 characters'),
  });
  expect((await reset({ token, email: 'other@acme.example' })).body.errors).toHaveProperty('email');
  expect((await reset({ token })).status).toBe(204);
});

test('one address cannot be flooded', async () => {
  const ask = () => anyone.send('POST', '/v2/auth/forgot-password', { email: 'flooded@acme.example' });
  for (let count = 0; count < 5; count++) await ask();
  expect((await ask()).status).toBe(429);
});
