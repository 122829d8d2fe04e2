import { freshEmail } from '../../testing/fixtures';
import { startTestServer } from '../../testing/testServer';

const server = await startTestServer({
  env: { PATCHBAY_RATE_LIMIT: '5', PATCHBAY_TRUSTED_PROXIES: '10.0.0.0/8' },
});

test('a user who passes the rate limit is held back, and a colleague is not', async () => {
  const { staff, signInAs } = await server.addPartner();
  for (let count = 0; count < 5; count++) await staff.get('/v2/me');

  const { status, headers, body } = await staff.send('GET', '/v2/me');
  expect([status, body.detail]).toEqual([429, expect.stringContaining('5 requests a minute')]);
  expect(Number(headers['retry-after'])).toBeGreaterThan(0);
  expect((await (await signInAs()).send('GET', '/v2/me')).status).toBe(200);
});

test.each(['/healthz', '/v2/me', '/nothing', '/%zz'])(
  '%s is answered with the security headers',
  async (url) => {
    expect((await server.app.inject(url)).headers).toMatchObject({
      'strict-transport-security': 'max-age=31536000',
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
      'referrer-policy': 'no-referrer',
    });
  },
);

test.each([
  ['a trusted proxy tells clients apart', '10.1.2.3', 401],
  ['anyone else cannot claim to be a proxy', '192.0.2.9', 429],
])('when sign-ins are throttled, %s', async (_, remoteAddress, status) => {
  const payload = { email: freshEmail(), password: 'wrong' };
  const signIn = async (client: string) =>
    (
      await server.app.inject({
        method: 'POST',
        url: '/auth',
        payload,
        remoteAddress,
        headers: { 'x-forwarded-for': client },
      })
    ).statusCode;
  for (let count = 0; count < 10; count++) await signIn('198.51.100.1');
  expect([await signIn('198.51.100.1'), await signIn('198.51.100.2')]).toEqual([429, status]);
});

test("a mailed link has the configured address, whatever the request's headers say", async () => {
  const email = freshEmail();
  await (await server.addPartner()).signInAs({ email });
  const headers = {
    host: 'other.example',
    'x-forwarded-host': 'other.example',
    origin: 'https://other.example',
  };
  await server.app.inject({
    method: 'POST',
    url: '/v2/auth/forgot-password',
    payload: { email },
    headers,
    remoteAddress: '10.1.2.3',
  });

  const mails = JSON.stringify(await server.mailTo(email));
  expect(mails).toContain('https://portal.example/pages/auth/reset-password');
  expect(mails).not.toContain('other.example');
});
