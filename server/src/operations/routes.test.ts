import { freshEmail } from '../testing/fixtures';
import { startTestServer } from '../testing/testServer';

const operatorToken = 'the-operator-of-these-tests';
const server = await startTestServer({ env: { PATCHBAY_OPERATOR_TOKEN: operatorToken } });
const operator = server.client(operatorToken);
const anyone = server.client();
const password = 'Correct-horse1';

describe('a new partner', () => {
  test('is empty, and its first user chooses a password at the link', async () => {
    const email = freshEmail();
    const { id, password_link } = await operator.post('/operator/v1/partners', {
      name: 'Acme Voice',
      email,
      user_name: 'Ada de Núñez',
    });
    const link = new URL(password_link);
    expect(link.origin).toBe('https://portal.example');

    await anyone.post('/v2/auth/reset-password', { token: link.searchParams.get('token'), password });
    const staff = server.client((await anyone.post('/auth', { email, password })).access_token);
    expect(await staff.get('/v2/me')).toMatchObject({
      entity_id: id,
      wlname: 'Acme Voice',
      last_name: 'de Núñez',
    });
    expect((await staff.get('/v2/customers')).total).toBe(0);
    expect((await operator.get('/operator/v1/partners')).data).toContainEqual(
      expect.objectContaining({ id }),
    );
  });

  test('is not made when its address is taken', async () => {
    const email = freshEmail();
    expect(await operator.post('/operator/v1/partners', { name: 'First', email, password })).toEqual({
      id: expect.any(String),
    });
    expect((await operator.send('POST', '/operator/v1/partners', { name: 'Second', email })).status).toBe(
      409,
    );
    expect(JSON.stringify(await operator.get('/operator/v1/partners'))).not.toContain('Second');
  });
});

test("metrics count requests by their route's pattern, and jobs by their state", async () => {
  const { add, staff } = await server.addPartner();
  const { id } = await add.customer();
  await staff.get(`/v2/customers/${id}`);

  const metrics = String(await operator.get('/metrics'));
  expect(metrics).toContain('_count{method="GET",route="/v2/customers/:customer_id",status="200"} 1\n');
  expect(metrics).toContain('patchbay_jobs{kind="identity.password_link",state="due"} 1\n');
  expect(metrics).toContain('patchbay_database_up 1\n');
  expect(metrics).not.toContain(id);
});
