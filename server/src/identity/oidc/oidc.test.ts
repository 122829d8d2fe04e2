import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { startIdentityProvider, visitProvider } from '../../testing/identityProvider';
import { startTestServer } from '../../testing/testServer';
import { OpenIdSignIn } from './OpenIdSignIn';
import { readProviders } from './providers';

const server = await startTestServer({ env: await startIdentityProvider() });
const anyone = server.client();
const sam = { email: 'Sam@acme.example', email_verified: true };
await (await server.addPartner()).signInAs({ email: 'sam@acme.example' });

const finish = (body) => anyone.send('POST', '/v2/auth/oidc/finish', body);

test('the sign-in page learns the names, and none of the secrets', async () => {
  expect((await anyone.get('/v2/branding')).providers).toEqual([{ name: 'Acme ID' }]);
});

test('an existing user is signed in', async () => {
  const { body } = await finish(await visitProvider(anyone, sam));
  expect(await server.client(body.access_token).get('/v2/me')).toMatchObject({ email: 'sam@acme.example' });
});

test.each([
  ['an unknown address', { ...sam, email: 'stranger@acme.example' }, 'No account'],
  ['an unverified address', { ...sam, email_verified: false }, 'not verified'],
  ['a token for another sign-in', { ...sam, nonce: 'other' }, 'did not confirm'],
  ['a token for another client', { ...sam, aud: 'other' }, 'did not confirm'],
])('%s is refused', async (_case, claims, reason) => {
  const { status, body } = await finish(await visitProvider(anyone, claims));
  expect([status, body.detail]).toEqual([401, expect.stringContaining(reason)]);
});

test("an answer is good only for the browser that asked, and the provider's refusal is passed on", async () => {
  const [mine, theirs] = [await visitProvider(anyone, sam), await visitProvider(anyone, sam)];
  expect((await finish({ flow: mine.flow, answer: theirs.answer })).status).toBe(401);
  expect((await finish({ flow: 'forged', answer: mine.answer })).status).toBe(422);

  const denied = mine.answer.replace(/code=[^&]+/, 'error=access_denied');
  expect((await finish({ flow: mine.flow, answer: denied })).body.detail).toContain('access_denied');
});

test.each([
  ['not JSON', /JSON array/],
  ['[{"name": "A"}]', /JSON array/],
  ['[{"name": "A", "issuer": "http://id.example", "client_id": "a", "client_secret": "b"}]', /https/],
])('the setting %s stops the start', (setting, message) => {
  expect(() => readProviders(setting)).toThrow(message);
});

test.each(['authorization_endpoint', 'token_endpoint', 'userinfo_endpoint', 'jwks_uri'])(
  'a provider on this machine may not name a plain http %s elsewhere',
  async (endpoint) => {
    const local = createServer((_request, response) => {
      const metadata = {
        issuer,
        authorization_endpoint: `${issuer}/authorize`,
        [endpoint]: 'http://id.example/x',
      };
      response.setHeader('content-type', 'application/json').end(JSON.stringify(metadata));
    });
    await once(local.listen(0, '127.0.0.1'), 'listening');
    const issuer = `http://127.0.0.1:${(local.address() as AddressInfo).port}`;
    const provider = { name: 'Local', issuer, client_id: 'a', client_secret: 'b' };
    const started = new OpenIdSignIn([provider], 'a secret', 'https://portal.example').start('Local');
    await expect(started.finally(() => local.close())).rejects.toThrow(
      `${endpoint} of Local is not an https://`,
    );
  },
);
