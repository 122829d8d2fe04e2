import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { text } from 'node:stream/consumers';
import { createLocalJWKSet, jwtVerify } from 'jose';
import { startTestServer } from '../../testing/testServer';
import { backendLimits } from './proxy';

const token = 'the-operator-of-the-tests';
const server = await startTestServer({ env: { PATCHBAY_OPERATOR_TOKEN: token } });
const operator = server.client(token);
const { staff, partnerId, add, signInAs } = await server.addPartner();
const portal = await server.app.listen({ host: '127.0.0.1', port: 0 });

const held = [];
const backend = createServer(async (request, response) => {
  const { method, url, headers } = request;
  if (url.endsWith('/slow')) return held.push(response);
  const status = Number(/(?<=\/)\d{3}$/.exec(url) ?? 200);
  response.writeHead(status, {
    'content-type': 'application/json',
    'set-cookie': 'a=b',
    location: '/elsewhere',
  });
  return response.end(JSON.stringify({ method, url, headers, body: await text(request) }));
}).listen(0, '127.0.0.1');
await once(backend, 'listening');
afterAll(() => backend.close().closeAllConnections());

const setting = '/operator/v1/remotes/mf-reports/backend';
await operator.put(setting, { url: `http://127.0.0.1:${backend.address().port}/api` });

async function identityIn({ headers }) {
  const keys = createLocalJWKSet(await server.client().get('/.well-known/jwks.json'));
  return (await jwtVerify(headers.authorization.replace('Bearer ', ''), keys, { audience: 'mf-reports' }))
    .payload;
}

test('a back end gets the request, and who sent it in a form that it can verify and the portal does not accept', async () => {
  const seen = await staff.post('/remote-api/mf-reports/sums?year=2026', { all: true });
  expect(seen).toMatchObject({ method: 'POST', url: '/api/sums?year=2026', body: '{"all":true}' });
  const identity = await identityIn(seen);
  const { identity: sub } = await staff.get('/v2/me');
  expect(identity).toMatchObject({
    sub,
    partner_id: partnerId,
    role: 'staff',
    read_only: false,
    exp: identity.iat + 60,
  });
  expect((await server.client(seen.headers.authorization.slice(7)).send('GET', '/v2/me')).status).toBe(401);

  const customer = await add.customer();
  const endUser = await signInAs({ customer_id: customer.id });
  expect(await identityIn(await endUser.get('/remote-api/mf-reports/sums'))).toMatchObject({
    role: 'enduser',
    customer_id: customer.id,
  });
});

test('its answer sets no cookie, and runs no script', async () => {
  const { headers } = await staff.send('GET', '/remote-api/mf-reports/sums');
  expect([headers['set-cookie'], headers['content-security-policy']]).toEqual([
    undefined,
    expect.stringMatching(/^sandbox/),
  ]);
});

test.each([
  ['mf-reports/422', 422],
  ['mf-reports/401', 502],
  ['mf-reports/302', 502],
  ['mf-other/sums', 404],
])('/remote-api/%s answers %i', async (path, status) => {
  expect((await staff.send('GET', `/remote-api/${path}`)).status).toBe(status);
});

test('a stranger reaches nothing, and a user nothing above its address', async () => {
  expect((await server.client().send('GET', '/remote-api/mf-reports/sums')).status).toBe(401);
  const { key } = await staff.post('/v2/partner/api_keys', { name: 'Paths' });
  for (const [path, status] of [
    ['sums', 200],
    ['%2e%2e/admin', 404],
    ['..\\admin', 404],
  ]) {
    const headers = { authorization: `Bearer ${key}` };
    const [response] = await once(
      get(portal, { path: `/remote-api/mf-reports/${path}`, headers }),
      'response',
    );
    expect([path, response.resume().statusCode]).toEqual([path, status]);
  }
});

test('a slow one holds up neither the API nor another reseller, and its places come back', async () => {
  const waiting = Array.from({ length: backendLimits.atOnceForReseller }, () =>
    staff.send('GET', '/remote-api/mf-reports/slow'),
  );
  while (held.length < waiting.length) await once(backend, 'request');
  const statusFor = async (client) => (await client.send('GET', '/remote-api/mf-reports/sums')).status;
  expect([await statusFor(staff), await statusFor((await server.addPartner()).staff)]).toEqual([503, 200]);
  expect((await staff.send('GET', '/v2/customers')).status).toBe(200);

  for (const response of held) response.writeHead(204).end();
  await Promise.all(waiting);
  expect(await statusFor(staff)).toBe(200);
});

test('only the operator names one, by a plain address', async () => {
  const team = server.client((await operator.post('/operator/v1/remotes/mf-reports/tokens')).token);
  expect((await team.send('PUT', setting, { url: null })).status).toBe(403);
  for (const url of ['file:///etc', 'http://user:secret@reports.example/', 'http://reports.example/?a'])
    expect((await operator.send('PUT', setting, { url })).status).toBe(422);
});
