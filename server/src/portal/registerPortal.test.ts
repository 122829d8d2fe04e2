import { brotliCompressSync, brotliDecompressSync, gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { buildOf } from '../remotes/testing/sampleBuilds';
import { samplePortal } from './testing/samplePortal';

const portal = await samplePortal({
  PATCHBAY_API_URL: 'https://api.example/',
  PATCHBAY_CORS_ORIGINS: 'https://portal.example, https://other.example',
});
const devices = buildOf('mf-devices', { routes: [['Devices', 'staff', '/devices/:filter?']] });
const remote = '/remotes/mf-devices/1.0.0-abc';

beforeEach(async () => {
  portal.bundle(devices);
  portal.write('mf-unbuilt/package.json', '{}');
  portal.write('mf-notes.txt', '');
  await portal.restart();
});

test('the registry lists the live releases whole, and is sent again only when it has changed', async () => {
  const answer = await portal.get('/registry.json');
  expect(answer.json()).toEqual({ remotes: [devices.release], demo: false, api_url: 'https://api.example' });
  expect([answer.headers['cache-control'], portal.warnings]).toEqual(['no-cache', []]);

  const again = async () =>
    (await portal.get('/registry.json', { 'if-none-match': answer.headers.etag })).statusCode;
  expect(await again()).toBe(304);
  await portal.publish(buildOf('mf-lines'));
  expect(await again()).toBe(200);
});

describe.each([
  ['the shell', '/assets/main.js'],
  ['a remote', `${remote}/entry.js`],
])('a file of %s', (_, url) => {
  test.each([
    ['br', 'br', brotliDecompressSync],
    ['gzip, deflate, br', 'br', brotliDecompressSync],
    ['gzip', 'gzip', gunzipSync],
    ['identity', undefined, String],
  ])('is cached for good, and for "%s" is encoded as %s', async (accepted, encoding, decode) => {
    portal.write('shell/dist/assets/main.js', 'run()');
    portal.write('shell/dist/assets/main.js.br', brotliCompressSync('run()'));
    portal.write('shell/dist/assets/main.js.gz', gzipSync('run()'));
    const { headers, rawPayload } = await portal.get(url, { 'accept-encoding': accepted });
    expect([headers['content-encoding'], String(decode(rawPayload))]).toEqual([encoding, 'run()']);
    expect(headers).toMatchObject({
      'cache-control': 'public, max-age=31536000, immutable',
      'content-type': expect.stringContaining('javascript'),
      vary: expect.stringMatching(/accept-encoding/i),
    });
  });

  test('that is missing is a 404 which is not cached', async () => {
    const { statusCode, headers } = await portal.get(url.replace('.js', '2.js'), { 'accept-encoding': 'br' });
    expect([statusCode, headers['cache-control']]).toEqual([404, 'no-store']);
  });
});

test.each([
  ['https://other.example', 'https://other.example'],
  ['https://portal.example.evil.example', undefined],
])('a page on %s is told that %s may call', async (origin, allowed) => {
  const { headers } = await portal.get('/v2/me', { origin });
  expect(headers['access-control-allow-origin']).toBe(allowed);
});

test("a release's own description is among its files", async () => {
  expect((await portal.get(`${remote}/release.json`)).json()).toEqual(devices.release);
});

test.each([
  '/remotes/mf-devices/0.9.0-old/entry.js',
  '/remotes/shell/1.0.0-abc/index.html',
  `${remote}/unlisted.js`,
  `${remote}/constructor`,
  `${remote}/%00`,
  `${remote}/..%2Fpackage.json`,
  '/remotes/..%2Fmf-devices/1.0.0-abc/entry.js',
  '/assets/..%2Fchunks.json',
  '/assets/..%2F..%2F..%2Fmf-devices%2Fpackage.json',
  '/assets/..%5Cchunks.json',
  '/assets/%00',
  '/assets/',
])('%s is not a file of a live build, and is refused', async (url) => {
  for (const file of ['package.json', 'dist/unlisted.js']) portal.write(`mf-devices/${file}`, 'text');
  portal.write('shell/dist/assets/main.js', 'text');
  const { statusCode, headers } = await portal.get(url);
  expect([400, 403, 404]).toContain(statusCode);
  expect(headers['content-type']).toContain('application/problem+json');
});

describe('the page', () => {
  test.each(['/', '/customer/7', '/devices?q=a.b', '/authors'])('is served at %s, uncached', async (url) => {
    const { body, headers } = await portal.get(url);
    expect(body).toContain('<body>Shell</body>');
    expect(headers['cache-control']).toBe('no-store');
    expect(headers['content-security-policy']).toContain("default-src 'self'");
  });

  test.each([
    '/auth',
    '/v2',
    '/v2/nothing?page=1',
    '/provision/phone',
    '/switch/v1/calls',
    '/remotes/mf-lines',
    '/favicon.ico',
  ])('is never the answer to %s', async (url) => {
    expect((await portal.get(url)).json()).toMatchObject({ status: 404 });
  });

  test('says how to build the shell when it is missing', async () => {
    portal.remove('shell');
    expect((await portal.get('/')).json()).toMatchObject({
      status: 503,
      detail: expect.stringContaining('npm run build'),
    });
  });
});

test("a replaced shell's scripts are served for two more weeks", async () => {
  const asset = () => portal.get('/assets/old.1234.js', { 'accept-encoding': 'gzip, br' });
  portal.write('shell/dist/assets/old.1234.js.gz', gzipSync('old()'));
  await portal.restart();
  portal.remove('shell/dist/assets/old.1234.js.gz');
  await portal.restart();
  expect(String(gunzipSync((await asset()).rawPayload))).toBe('old()');

  await sql`update shell_files set replaced_at = now() - interval '15 days'`.execute(portal.database.owner);
  await portal.restart();
  expect((await asset()).statusCode).toBe(404);
});
