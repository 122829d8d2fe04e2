import { startTestServer } from '../../testing/testServer';

const server = await startTestServer();
const form = { name: ' Ada de la Cruz ', email: 'ada@cruz.example', password: 'Brand-new1', terms: true };
const register = (changes = {}, on = server) =>
  on.client().send('POST', '/v2/auth/register', { ...form, ...changes });
const partnerCount = async () =>
  (await server.database.owner.selectFrom('partners').select('id').execute()).length;

test('it makes a new, empty partner and signs its first user in', async () => {
  await (await server.addPartner()).add.customer();
  const { status, body } = await register();
  const user = server.client(body.access_token);

  expect(status).toBe(201);
  expect(await user.get('/v2/me')).toMatchObject({
    entity: 'reseller',
    first_name: 'Ada',
    last_name: 'de la Cruz',
    read_only: false,
  });
  expect((await user.get('/v2/customers')).total).toBe(0);
});

test.each([
  [{ email: 'taken@CRUZ.example' }, 409, 'email'],
  [{ password: 'lettersonly' }, 422, 'password'],
  [{ terms: false }, 422, 'terms'],
  [{ name: ' ' }, 422, 'name'],
])('%j is refused, and leaves no partner', async (changes, status, field) => {
  await register({ email: 'taken@cruz.example' });
  const before = await partnerCount();
  const answer = await register({ email: 'fresh@cruz.example', ...changes });
  expect([answer.status, Object.keys(answer.body.errors), await partnerCount()]).toEqual([
    status,
    [field],
    before,
  ]);
});

const closed = await startTestServer({ env: { PATCHBAY_ALLOW_REGISTRATION: '' } });

test('it is off unless allowed', async () => {
  expect((await register({}, closed)).status).toBe(403);
  expect(await closed.client().get('/v2/branding')).toMatchObject({ registration: false });
});
