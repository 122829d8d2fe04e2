import { poBox, street } from '../../testing/fixtures';
import { startTestServer } from '../../testing/testServer';

const server = await startTestServer();

async function setUp() {
  const { staff, add } = await server.addPartner();
  const { id } = await add.customer();
  const url = `/v2/customers/${id}/addresses`;
  const defaults = async () => (await staff.get(`${url}?default=true`)).data.map((address) => address.id);
  return { staff, add, id, url, defaults };
}

test("the first address is the default, and takes the customer's name", async () => {
  const { staff, id, url } = await setUp();
  const first = await staff.post(url, street);
  expect(first).toMatchObject({ ...street, default: true, first_name: 'Ada', last_name: 'Núñez' });
  expect(await staff.post(url, { ...street, first_name: 'Bo' })).toMatchObject({
    default: false,
    first_name: 'Bo',
  });

  const customer = await staff.get(`/v2/customers/${id}?embed=addresses,default_address`);
  expect(customer.default_address).toEqual(first);
  expect(customer.addresses).toHaveLength(2);
});

test('the default moves, but cannot just be given up', async () => {
  const { staff, url, defaults } = await setUp();
  const first = await staff.post(url, street);
  const second = await staff.post(url, { ...street, default: true });
  expect(await defaults()).toEqual([second.id]);
  await staff.put(`${url}/${first.id}`, { default: true });
  expect((await staff.send('PUT', `${url}/${first.id}`, { default: false })).status).toBe(422);
  expect(await defaults()).toEqual([first.id]);
});

test('first addresses that are added at once leave one default', async () => {
  const { staff, url, defaults } = await setUp();
  await Promise.all([1, 2, 3].map(() => staff.post(url, street)));
  expect(await defaults()).toHaveLength(1);
});

test.each([
  [{ state: null }, 'state'],
  [{ state: 'ON' }, 'state'],
  [{ state: 'constructor' }, 'state'],
  [{ country: 'Texas' }, 'country'],
  [{ postal_code: '787' }, 'postal_code'],
  [{ address_type: 'CAVE' }, 'address_type'],
  [{ city: ' ' }, 'city'],
])('%j is refused, new or as a change', async (fields, field) => {
  const { staff, url } = await setUp();
  const existing = await staff.post(url, street);
  for (const answer of [
    await staff.send('POST', url, { ...street, ...fields }),
    await staff.send('PUT', `${url}/${existing.id}`, fields),
  ]) {
    expect([answer.status, Object.keys(answer.body.errors)]).toEqual([422, [field]]);
  }
  expect((await staff.get(url)).data).toEqual([existing]);
});

test('an address outside the US and Canada needs no state', async () => {
  const { staff, url } = await setUp();
  const london = { ...street, city: 'London', state: null, postal_code: 'SW1A 1AA', country: 'GB' };
  expect(await staff.post(url, london)).toMatchObject(london);
});

test('a PO box can be an address, but never the default', async () => {
  const { staff, url } = await setUp();
  const refusal = { street_name: 'PO boxes are not allowed as the primary address.' };
  expect((await staff.send('POST', url, poBox)).body.errors).toEqual(refusal);

  const home = await staff.post(url, street);
  const box = await staff.post(url, poBox);
  expect((await staff.send('PUT', `${url}/${box.id}`, { default: true })).body.errors).toEqual(refusal);
  expect((await staff.send('PUT', `${url}/${home.id}`, poBox)).body.errors).toEqual(refusal);
});

test('deleting the default hides it, and promotes the oldest street address', async () => {
  const { staff, url, defaults } = await setUp();
  const first = await staff.post(url, street);
  await staff.post(url, poBox);
  const heir = await staff.post(url, street);
  await staff.post(url, street);

  await staff.delete(`${url}/${first.id}`);
  expect(await defaults()).toEqual([heir.id]);
  expect((await staff.get(url)).total).toBe(3);
  expect((await staff.send('GET', `${url}/${first.id}`)).status).toBe(404);
});

test('an address that E-911 uses cannot be deleted, or turned into a PO box', async () => {
  const { staff, add, id, url } = await setUp();
  await staff.post(url, street);
  const address = await staff.post(url, street);
  const line = await add.line(id, { e911address_id: address.id });

  const deletion = await staff.send('DELETE', `${url}/${address.id}`);
  expect([deletion.status, deletion.body.detail]).toEqual([
    409,
    expect.stringContaining(line.number_display),
  ]);
  expect((await staff.send('PUT', `${url}/${address.id}`, poBox)).body.errors.street_name).toMatch(/E-911/);
});

test("an address is not found under another of the partner's customers", async () => {
  const { staff, add, url } = await setUp();
  const foreign = await add.address((await add.customer()).id);
  expect((await staff.send('DELETE', `${url}/${foreign.id}`)).status).toBe(404);
});
