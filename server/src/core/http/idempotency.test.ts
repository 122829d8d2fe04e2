import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { freshEmail } from '../../testing/fixtures';
import { startTestServer } from '../../testing/testServer';

const server = await startTestServer();
const { owner } = server.database;
const profile = () => ({ first_name: 'Ada', last_name: 'Núñez', email: freshEmail(), portal_access: true });
const post = (client, url, body, key) => client.send('POST', url, body, { 'idempotency-key': key });
const countOf = async (client, url) => (await client.get(url)).total;

test('a create that is sent again gets its first answer, and happens once', async () => {
  const { staff } = await server.addPartner();
  const body = profile();
  const first = await post(staff, '/v2/customers', body, 'k');
  const second = await post(staff, '/v2/customers', body, 'k');

  expect([first.status, second.status]).toEqual([201, 201]);
  expect(second.body).toEqual(first.body);
  expect([first, second].map(({ headers }) => headers['idempotent-replayed'])).toEqual([undefined, 'true']);
  expect(await countOf(staff, '/v2/customers')).toBe(1);
});

test('so does one that is sent five times at once', async () => {
  const { staff } = await server.addPartner();
  const body = { ...profile(), portal_access: false };
  const answers = await Promise.all([1, 2, 3, 4, 5].map(() => post(staff, '/v2/customers', body, 'k')));

  expect(answers.map(({ status }) => status)).toEqual([201, 201, 201, 201, 201]);
  expect(await countOf(staff, '/v2/customers')).toBe(1);
});

test('so does a purchase, which takes several transactions', async () => {
  const { staff, add } = await server.addPartner();
  const body = { phone_number: await add.numberForSale() };
  const first = await post(staff, '/v2/phone_numbers', body, 'k');

  expect(await post(staff, '/v2/phone_numbers', body, 'k')).toMatchObject({ status: 201, body: first.body });
  expect(await countOf(staff, '/v2/phone_numbers')).toBe(1);
});

test('a key belongs to one request of one user', async () => {
  const { staff, signInAs } = await server.addPartner();
  await post(staff, '/v2/customers', profile(), 'k');

  const reused = await post(staff, '/v2/customers', profile(), 'k');
  expect(reused).toMatchObject({ status: 422, body: { detail: expect.stringContaining('another request') } });
  expect((await post(await signInAs(), '/v2/customers', profile(), 'k')).status).toBe(201);
  expect(await countOf(staff, '/v2/customers')).toBe(2);
});

test('a refusal leaves the key free', async () => {
  const { staff, add } = await server.addPartner();
  const { email } = await add.customer();
  const owned = await add.number();

  expect((await post(staff, '/v2/customers', { ...profile(), email }, 'k')).status).toBe(409);
  expect((await post(staff, '/v2/phone_numbers', { phone_number: owned.number }, 'k')).status).toBe(409);
  expect((await post(staff, '/v2/customers', profile(), 'k')).status).toBe(201);
});

test('a key is forgotten after 24 hours', async () => {
  const { staff } = await server.addPartner();
  await post(staff, '/v2/customers', profile(), 'k');
  await sql`update idempotency_keys set created_at = now() - interval '25 hours'`.execute(owner);
  expect((await post(staff, '/v2/customers', profile(), 'k')).status).toBe(201);
});

test('an answer is kept encrypted', async () => {
  const { staff } = await server.addPartner();
  const key = randomUUID();
  const { body } = await post(staff, '/v2/customers', profile(), key);
  const kept = await owner
    .selectFrom('idempotency_keys')
    .selectAll()
    .where('key', '=', key)
    .executeTakeFirstOrThrow();
  expect(kept.sealed + Buffer.from(kept.sealed, 'base64url')).not.toContain(body.email);
});

test('an API key is made once, and not kept for the repeat', async () => {
  const { staff } = await server.addPartner();
  const create = () => post(staff, '/v2/partner/api_keys', { name: 'Billing' }, 'k');

  expect([(await create()).status, (await create()).status]).toEqual([201, 409]);
  expect(await countOf(staff, '/v2/partner/api_keys')).toBe(1);
});

test('a body that the route does not take is not read', async () => {
  const { staff, add } = await server.addPartner();
  const { id } = await add.number('');
  const { statusCode } = await server.app.inject({
    method: 'POST',
    url: `/v2/phone_numbers/${id}/disconnect`,
    headers: {
      authorization: `Bearer ${staff.token}`,
      'content-type': 'application/json',
      'idempotency-key': 'k',
    },
    body: '['.repeat(100_000) + ']'.repeat(100_000),
  });
  expect(statusCode).toBeLessThan(500);
  expect(statusCode).not.toBe(401);
});

test.each(['', 'two words', 'k'.repeat(256)])('the key %j is refused', async (key) => {
  const { staff } = await server.addPartner();
  expect(await post(staff, '/v2/customers', profile(), key)).toMatchObject({
    status: 422,
    body: { errors: { 'Idempotency-Key': expect.any(String) } },
  });
});

test('a fax that is uploaded again is sent once', async () => {
  const { staff, add } = await server.addPartner();
  const line = await add.line((await add.customer()).id);
  const url = `/v2/phone_lines/${line.id}/fax/messages`;
  const upload = () => post(staff, `${url}?to=2125550100`, Buffer.from('Dear Ada'), 'k');

  const first = await upload();
  expect(await upload()).toMatchObject({ status: 201, body: { id: first.body.id } });
  expect(await countOf(staff, url)).toBe(1);
});

test('a change with a precondition does not clash with its own first attempt', async () => {
  const { staff, add } = await server.addPartner();
  const { id } = await add.customer();
  const change = { first_name: 'Bea', if_unchanged: { first_name: 'Ada' } };
  const put = () => staff.send('PUT', `/v2/customers/${id}`, change, { 'idempotency-key': 'k' });
  expect([(await put()).status, (await put()).status]).toEqual([200, 200]);
});
