import { startTestServer } from '../testing/testServer';

const server = await startTestServer();
const ada = { first_name: 'Ada', last_name: 'Núñez', email: 'ada@mail.example', portal_access: false };

test('a new customer gets the defaults and an account number', async () => {
  const { staff } = await server.addPartner();
  const { status, body } = await staff.send('POST', '/v2/customers', ada);
  expect(status).toBe(201);
  expect(body).toMatchObject({
    type: 'personal',
    status: 'enabled',
    currency: 'USD',
    display_name: 'Ada Núñez',
  });
  expect(body.account_number).toMatch(/^\d{6}$/);
});

test('bad fields are each named, and nothing is written', async () => {
  const { staff } = await server.addPartner();
  const { status, body } = await staff.send('POST', '/v2/customers', {
    first_name: ' ',
    email: 'x',
    phone: '5-5',
  });
  expect(status).toBe(422);
  expect(body.errors).toEqual({
    first_name: 'Must not be blank.',
    last_name: 'This field is required.',
    email: 'Must be a valid e-mail address.',
    phone: 'Must be digits only.',
  });
  expect((await staff.get('/v2/customers')).total).toBe(0);
});

test('a business that becomes personal loses its business name', async () => {
  const { staff } = await server.addPartner();
  const { id } = await staff.post('/v2/customers', { ...ada, type: 'business', business_name: 'Núñez & Co' });
  expect(await staff.put(`/v2/customers/${id}`, { type: 'personal' })).toMatchObject({
    business_name: null,
    display_name: 'Ada Núñez',
  });
});

test('an update leaves absent fields, clears null ones, and is audited', async () => {
  const { staff } = await server.addPartner();
  const { id } = await staff.post('/v2/customers', { ...ada, phone: '5125550142' });
  expect(await staff.put(`/v2/customers/${id}`, { phone: null })).toMatchObject({ ...ada, phone: null });

  const { data } = await staff.get(`/v2/audit_log?resource_id=${id}&action=update`);
  expect(data).toEqual([
    expect.objectContaining({
      user_name: 'Sam Staff',
      before: { phone: '5125550142' },
      after: { phone: null },
    }),
  ]);
});

test('each count equals its list', async () => {
  const { staff } = await server.addPartner();
  await staff.post('/v2/customers', ada);
  await staff.post('/v2/customers', { ...ada, type: 'business', status: 'disabled' });
  expect(await staff.get('/v2/customers/stats')).toMatchObject({
    total_active: 1,
    added_this_week: 2,
    total_business: 1,
  });
  expect((await staff.get('/v2/customers?type=business&q=nunez&embed=users')).total).toBe(1);
});

test('spaces around a name or a part of an address are not stored', async () => {
  const { staff, add } = await server.addPartner();
  const { id, display_name } = await add.customer({ first_name: ' Ada ', last_name: 'Byron ' });
  expect(display_name).toBe('Ada Byron');
  expect((await staff.put(`/v2/customers/${id}`, { first_name: ' Augusta' })).first_name).toBe('Augusta');

  const address = await add.address(id, { city: ' Austin ', postal_code: '78701 ' });
  expect(address).toMatchObject({ city: 'Austin', postal_code: '78701' });
  expect((await staff.put(`/v2/customers/${id}/addresses/${address.id}`, { city: 'Waco ' })).city).toBe(
    'Waco',
  );
});
