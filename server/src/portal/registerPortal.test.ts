import { brotliCompressSync, gzipSync } from 'node:zlib';
import { fakePortal, releaseOf } from './testing/fakePortal';

const devices = releaseOf('mf-devices', [['Devices', 'staff', '/devices/:filter?']]);
const lines = releaseOf('mf-lines');
const remote = '/remotes/mf-devices/1.0.0-abc';

let portal;
const registry = async () => (await portal.get('/registry.json')).json();

beforeEach(async () => {
  portal = await fakePortal();
  portal.build(devices);
  portal.build(lines);
});
afterEach(() => portal.close());

describe('the registry', () => {
  test('lists the built remotes whole, and is never cached', async () => {
    portal.write('mf-unbuilt/package.json', '{}');
    portal.write('mf-notes.txt', '');
    const answer = await portal.get('/registry.json');
    expect(answer.json()).toEqual({ remotes: [devices, lines], demo: false });
    expect(answer.headers['cache-control']).toBe('no-store');
    expect(portal.warnings).toEqual([]);
  });

  test('follows a new build and a removed one, with no restart', async () => {
    await registry();
    portal.build({ ...devices, version: '1.0.1-def' });
    portal.remove('mf-lines/dist');
    expect((await registry()).remotes).toEqual([{ ...devices, version: '1.0.1-def' }]);
  });

  const linesWith = (changes) => JSON.stringify({ ...lines, ...changes });
  test.each([
    ['is cut short', '{"format": 1, "na'],
    ['is null', 'null'],
    ['is of another format', linesWith({ format: 2 })],
    ["is another remote's", linesWith({ name: 'mf-devices' })],
    ['has no routes', linesWith({ routes: undefined })],
    ['has a route with no path', linesWith({ routes: [{ role: 'staff', module: 'Lines' }] })],
    ['has no navigation', linesWith({ navigation: undefined })],
    ['has no files', linesWith({ files: null })],
  ])('a release that %s costs only its remote, is logged once, and can be mended', async (_, json) => {
    portal.write('mf-lines/dist/release.json', json);
    expect((await registry()).remotes).toEqual([devices]);
    expect((await portal.get('/devices', { cookie: 'patchbay_role=staff' })).statusCode).toBe(200);
    expect(portal.warnings).toEqual([expect.stringContaining('mf-lines')]);
    portal.build(lines);
    expect((await registry()).remotes).toEqual([devices, lines]);
  });
});

describe.each([
  ['the shell', 'shell/dist/assets/main.js', '/assets/main.js'],
  ['a remote', 'mf-devices/dist/entry.js', `${remote}/entry.js`],
])('a file of %s', (_, file, url) => {
  const bodies = { br: brotliCompressSync('run()'), gzip: gzipSync('run()'), plain: Buffer.from('run()') };

  test.each([
    ['gzip, br', 'br'],
    ['gzip', 'gzip'],
    ['identity', undefined],
  ])('is cached for good, and for "%s" is encoded as %s', async (accepted, encoding) => {
    portal.write(file, bodies.plain);
    portal.write(`${file}.br`, bodies.br);
    portal.write(`${file}.gz`, bodies.gzip);
    const { headers, rawPayload } = await portal.get(url, { 'accept-encoding': accepted });
    expect(rawPayload.equals(bodies[encoding ?? 'plain'])).toBe(true);
    expect(headers['content-encoding']).toBe(encoding);
    expect(headers).toMatchObject({
      'cache-control': 'public, max-age=31536000, immutable',
      'content-type': expect.stringContaining('javascript'),
      vary: expect.stringMatching(/accept-encoding/i),
    });
  });

  test('that is missing is a 404 which is not cached', async () => {
    const { statusCode, headers } = await portal.get(url, { 'accept-encoding': 'br' });
    expect([statusCode, headers['cache-control']]).toEqual([404, 'no-store']);
  });
});

test("a release's own description is among its files", async () => {
  expect((await portal.get(`${remote}/release.json`)).json()).toEqual(devices);
});

test.each([
  '/remotes/mf-devices/0.9.0-old/entry.js',
  '/remotes/shell/1.0.0-abc/index.html',
  `${remote}/unlisted.js`,
  `${remote}/constructor`,
  `${remote}/..%2Fpackage.json`,
  '/remotes/..%2Fmf-devices/1.0.0-abc/entry.js',
  '/assets/..%2Fchunks.json',
  '/assets/..%2F..%2F..%2Fmf-devices%2Fpackage.json',
  '/assets/..%5Cchunks.json',
  '/assets/%00',
  '/assets/',
])('%s is not a file of a live build, and is refused', async (url) => {
  for (const file of ['package.json', 'dist/entry.js', 'dist/unlisted.js'])
    portal.write(`mf-devices/${file}`, 'text');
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
