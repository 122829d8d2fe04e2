import { jest } from '@jest/globals';
import { startTestServer } from '../../testing/testServer';

const server = await startTestServer();
const path = '/v2/customers?format=csv&q=n%C3%BA%C3%B1ez';

async function withLink() {
  const partner = await server.addPartner();
  await partner.add.customer();
  const { url } = await partner.staff.post('/v2/links', { path });
  return { ...partner, url };
}
const open = (url: string) => server.app.inject(url);

afterEach(() => jest.restoreAllMocks());

test('opens its export without a token', async () => {
  const { url } = await withLink();
  expect(await open(url)).toMatchObject({ statusCode: 200, body: expect.stringContaining('Núñez') });
});

test.each([
  ['another list', (url: string) => url.replace('customers', 'devices')],
  ['another search', (url: string) => url.replace(/&q=[^&]+/, '')],
  ['an added filter', (url: string) => `${url}&status=deleted`],
  ['a changed signature', (url: string) => url.slice(0, -4)],
])('does not open %s', async (_, alter) => {
  expect((await open(alter((await withLink()).url))).statusCode).toBe(401);
});

test('opens nothing but files, and is no token', async () => {
  const { staff, url } = await withLink();
  expect((await open((await staff.post('/v2/links', { path: '/v2/me' })).url)).statusCode).toBe(401);
  const signature = new URL(url, 'https://portal.example').searchParams.get('signature') ?? '';
  expect((await server.client(signature).send('GET', '/v2/me')).status).toBe(401);
});

test('grants no more than its maker has', async () => {
  const { add, signInAs } = await withLink();
  const endUser = await signInAs({ customer_id: (await add.customer()).id });
  const { url } = await endUser.post('/v2/links', { path: '/v2/plans?format=csv' });
  expect((await open(url)).statusCode).toBe(403);
});

test('ends with the session', async () => {
  const { staff, url } = await withLink();
  await staff.post('/v2/auth/logout');
  expect((await open(url)).statusCode).toBe(401);
});

test('expires', async () => {
  const { staff } = await withLink();
  const earlier = Date.now() - 16 * 60_000;
  jest.spyOn(Date, 'now').mockReturnValue(earlier);
  const { url } = await staff.post('/v2/links', { path });
  jest.restoreAllMocks();
  expect((await open(url)).json().detail).toMatch(/expired/);
});
