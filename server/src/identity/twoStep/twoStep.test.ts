import { startIdentityProvider, visitProvider } from '../../testing/identityProvider';
import { tokenIn } from '../../testing/mail';
import { startTestServer } from '../../testing/testServer';
import { addTwoStepUser, codeOf, password, passwordHash } from '../testing/people';

const server = await startTestServer({ env: await startIdentityProvider() });
const anyone = server.client();
const partner = await server.addPartner();
const onlyAChallenge = { challenge: expect.any(String) };

const start = (email) => anyone.post('/auth', { email, password });
const finish = ({ challenge }, code) => anyone.send('POST', '/v2/auth/two-step', { challenge, code });

test('turning it on needs the password and a right code, and stores no secret as it is', async () => {
  const user = await partner.signInAs({ password_hash: passwordHash });
  const { secret } = await user.post('/v2/two_step/secret');
  const enable = async (wrong = {}) =>
    (
      await user.send('POST', '/v2/two_step/enable', {
        secret,
        code: codeOf(secret),
        current_password: password,
        ...wrong,
      })
    ).body;
  expect(await enable({ current_password: 'guess' })).toHaveProperty('errors.current_password');
  expect(await enable({ code: codeOf(secret, 5) })).toHaveProperty('errors.code');

  const { recovery_codes } = await enable();
  const stored = JSON.stringify(
    await partner.transact((tx) => tx.selectFrom('authenticators').selectAll().execute()),
  );
  for (const hidden of [secret, recovery_codes[0].replaceAll('-', '')]) expect(stored).not.toContain(hidden);
  expect((await enable()).status).toBe(409);
});

test('a password earns only a challenge, and a code answers one once', async () => {
  const { email, secret, code } = await addTwoStepUser(partner);
  const first = await start(email);
  expect(first).toEqual(onlyAChallenge);
  expect((await server.client(first.challenge).send('GET', '/v2/me')).status).toBe(401);
  expect((await finish(first, code)).body.detail).toContain('has been used');

  const next = codeOf(secret, 1);
  const answers = await Promise.all([finish(first, next), finish(first, next)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 422]);
});

test("an end user's recovery code works once, and new ones replace the rest", async () => {
  const { email, client, recoveryCodes } = await addTwoStepUser(partner, {
    customer_id: (await partner.add.customer()).id,
  });
  const { body } = await finish(await start(email), recoveryCodes[0]);
  expect(await server.client(body.access_token).get('/v2/two_step')).toEqual({
    enabled: true,
    recovery_codes_left: 9,
  });
  expect((await finish(await start(email), recoveryCodes[0])).status).toBe(422);

  await client.post('/v2/two_step/recovery_codes', { current_password: password, code: recoveryCodes[1] });
  expect((await finish(await start(email), recoveryCodes[2])).status).toBe(422);
});

test('guesses are throttled, however often the password is given', async () => {
  const { email, recoveryCodes } = await addTwoStepUser(partner);
  for (let guess = 0; guess < 5; guess++) await finish(await start(email), 'wrong');
  expect((await finish(await start(email), recoveryCodes[0])).status).toBe(429);
});

test('neither a provider nor a password reset skips the code, and a reset ends open challenges', async () => {
  const { email, recoveryCodes } = await addTwoStepUser(partner);
  const viaProvider = await anyone.post(
    '/v2/auth/oidc/finish',
    await visitProvider(anyone, { email, email_verified: true }),
  );
  expect(viaProvider).toEqual(onlyAChallenge);
  expect((await finish(viaProvider, recoveryCodes[0])).status).toBe(200);

  await anyone.post('/v2/auth/forgot-password', { email });
  await anyone.post('/v2/auth/reset-password', { token: tokenIn((await server.mailTo(email))[0]), password });
  expect(await start(email)).toEqual(onlyAChallenge);
  expect((await finish(viaProvider, recoveryCodes[1])).body).toHaveProperty('errors.challenge');
});

test('a colleague resets it, which is audited; its owner and another reseller cannot', async () => {
  const { email, client } = await addTwoStepUser(partner);
  for (const refused of [client, (await server.addPartner()).staff])
    expect((await refused.send('POST', '/v2/two_step/reset', { email })).status).toBe(422);

  await partner.staff.post('/v2/two_step/reset', { email });
  expect(await start(email)).toEqual({ access_token: expect.any(String) });
  expect((await client.send('GET', '/v2/me')).status).toBe(401);
  expect((await partner.staff.get('/v2/audit_log?action=reset_two_step')).data).toMatchObject([
    { resource_name: email },
  ]);
});

test('turning it off needs a code too', async () => {
  const { email, client, recoveryCodes } = await addTwoStepUser(partner);
  const disable = (code) => client.send('POST', '/v2/two_step/disable', { current_password: password, code });
  expect((await disable('wrong')).status).toBe(422);
  await disable(recoveryCodes[0]);
  expect(await start(email)).toHaveProperty('access_token');
});
