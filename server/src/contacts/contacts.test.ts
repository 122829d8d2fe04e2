import { sql } from 'kysely';
import { startTestServer } from '../testing/testServer';

const server = await startTestServer();

async function withEndUser() {
  const partner = await server.addPartner();
  const customer = await partner.add.customer();
  return { ...partner, customer, endUser: await partner.signInAs({ customer_id: customer.id }) };
}

test('a number is stored in one form, and has one name', async () => {
  const { endUser, customer } = await withEndUser();
  const contact = await endUser.post('/v2/contacts', { name: 'Zoë Baker', phone_number: '(512) 555-0142' });
  expect(contact).toMatchObject({ phone_number: '+15125550142', customer_id: customer.id, company: null });

  const again = await endUser.send('POST', '/v2/contacts', { name: 'Zoe', phone_number: '+1 512 555 0142' });
  expect(again).toMatchObject({ status: 409, body: { errors: { phone_number: expect.any(String) } } });
});

test('a change leaves what it does not name, and refuses what is no number', async () => {
  const { endUser } = await withEndUser();
  const { id } = await endUser.post('/v2/contacts', {
    name: 'Zoë',
    phone_number: '5125550142',
    company: 'Lab',
  });
  expect(await endUser.put(`/v2/contacts/${id}`, { company: null })).toMatchObject({
    name: 'Zoë',
    phone_number: '+15125550142',
    company: null,
  });
  expect((await endUser.send('PUT', `/v2/contacts/${id}`, { phone_number: 'call me' })).status).toBe(422);
});

test.each(['zoe', 'DENTAL LAB', '555-0142'])('"%s" finds the contact', async (q) => {
  const { endUser } = await withEndUser();
  await endUser.post('/v2/contacts', {
    name: 'Zoë Baker',
    phone_number: '5125550142',
    company: 'Dental Lab',
  });
  await endUser.post('/v2/contacts', { name: 'Max', phone_number: '2125550100' });
  expect((await endUser.get(`/v2/contacts?q=${q}`)).data).toMatchObject([{ name: 'Zoë Baker' }]);
});

test("an end user cannot add to another customer's book, and staff must say whose", async () => {
  const { endUser, staff, add } = await withEndUser();
  const contact = { name: 'Max', phone_number: '2125550100' };
  const customer_id = (await add.customer()).id;
  expect((await endUser.send('POST', '/v2/contacts', { ...contact, customer_id })).status).toBe(422);
  expect((await staff.send('POST', '/v2/contacts', contact)).body.errors).toHaveProperty('customer_id');
});

test('a contact names callers for its own customer only', async () => {
  const { endUser, customer, add, transact } = await withEndUser();
  await endUser.post('/v2/contacts', { name: 'Max', phone_number: '2125550100' });
  const other = await add.customer();
  const { rows } = await transact((tx) =>
    sql`select contact_name(${customer.id}, '12125550100') as own,
               contact_name(${other.id}, '12125550100') as other`.execute(tx),
  );
  expect(rows).toEqual([{ own: 'Max', other: null }]);
});
