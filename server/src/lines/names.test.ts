import { freshEmail } from '../testing/fixtures';
import { startTestServer } from '../testing/testServer';

const server = await startTestServer();

async function office() {
  const { staff, add, signInAs } = await server.addPartner();
  const { id } = await add.customer({ type: 'business', business_name: 'Acme' });
  const line = await add.line(id);
  const base = `/v2/customers/${id}`;
  const read = () => staff.get(`/v2/phone_lines/${line.id}`);
  return { staff, add, signInAs, id, line, base, read, url: `${base}/phone_lines/${line.id}` };
}

test('a line is labelled by its name, then its extension or else its number', async () => {
  const { staff, line, base, read, url } = await office();
  expect(line).toMatchObject({ name: null, extension: null, label: line.number_display });
  expect((await staff.put(url, { name: ' Front Desk ' })).label).toBe(`Front Desk · ${line.number_display}`);
  await staff.post(`${base}/extensions`, {
    extension: '101',
    display_name: 'Reception',
    phone_line_id: line.id,
  });
  expect(await read()).toMatchObject({ name: 'Front Desk', extension: '101', label: 'Front Desk · 101' });
  expect((await staff.put(url, { name: null })).label).toBe('Reception · 101');
});

test("without a name of its own it follows its user's, in lists too", async () => {
  const { staff, line, base } = await office();
  const person = { first_name: 'Mei', last_name: 'Tanaka', email: freshEmail() };
  const user = await staff.post(`${base}/users`, { ...person, phone_line_id: line.id, extension: '102' });
  await staff.put(`${base}/users/${user.id}`, { last_name: 'Sato' });
  expect((await staff.get('/v2/phone_lines?q=sato')).data).toMatchObject([{ label: 'Mei Sato · 102' }]);

  const [extension] = (await staff.get(`${base}/extensions`)).data;
  await staff.delete(`${base}/extensions/${extension.id}`);
  await staff.put(`${base}/users/${user.id}`, { last_name: 'Ito' });
  expect((await staff.get('/v2/phone_lines?q=mei+ito')).data).toMatchObject([{ name: 'Mei Ito' }]);
});

test('it is named as it is made, found by its name, sorted by it, and embedded with it', async () => {
  const { staff, add, id } = await office();
  const { primary_number_id } = await add.line(id, { name: 'Recepción' });
  await add.line(id, { name: 'Billing' });

  expect((await staff.get('/v2/search?q=recepcion')).phone_lines).toMatchObject([{ name: 'Recepción' }]);
  const { data } = await staff.get('/v2/phone_lines?sort=name');
  expect(data.map(({ name }) => name)).toEqual(['Billing', 'Recepción', null]);
  const number = await staff.get(`/v2/phone_numbers/${primary_number_id}?embed=phone_line`);
  expect(number.phone_line.label).toBe(`Recepción · ${number.number_display}`);
});

test('only staff name it', async () => {
  const { signInAs, id, url } = await office();
  expect((await (await signInAs({ customer_id: id })).send('PUT', url, { name: 'Mine' })).status).toBe(403);
});

test("it tells its customer's status, and is counted by customer", async () => {
  const { staff, add, id, base, read } = await office();
  await add.line((await add.customer()).id);
  await staff.put(base, { status: 'suspended' });
  expect(await read()).toMatchObject({ status: 'enabled', customer_status: 'suspended' });
  expect((await staff.get(`/v2/phone_lines/stats?customer_id=${id}`)).total_lines).toBe(1);
});
