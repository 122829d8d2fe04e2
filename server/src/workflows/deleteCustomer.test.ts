import { startTestServer } from '../testing/testServer';

const server = await startTestServer();

async function inService() {
  const partner = await server.addPartner();
  const { add, staff } = partner;
  const customer = await add.customer();
  const address = await add.address(customer.id);
  const device = await add.device();
  const line = await add.line(customer.id, { ports: [device.ports[0].id], e911address_id: address.id });
  const url = `/v2/customers/${customer.id}`;
  return { ...partner, customer, device, line, url, remove: () => staff.send('DELETE', url) };
}

const stored = (table, column: string, id: string) =>
  server.database.owner.selectFrom(table).selectAll().where(column, '=', id).execute();

test('disables the lines, ages the numbers and frees the devices', async () => {
  const { staff, device, line, remove } = await inService();
  expect((await remove()).status).toBe(204);

  expect(await stored('phone_lines', 'id', line.id)).toMatchObject([{ status: 'disabled' }]);
  const number = await staff.get(`/v2/phone_numbers/${line.primary_number_id}`);
  expect(number).toMatchObject({ status: 'reseller_inventory', customer_id: null, e911address_id: null });
  expect((Date.parse(number.aging_until) - Date.now()) / 86_400_000).toBeCloseTo(45, 1);
  expect(await staff.get(`/v2/devices/${device.id}?embed=ports`)).toMatchObject({
    status: 'unassigned',
    customer_id: null,
    ports: Array(2).fill({ status: 'available', phone_line_id: null }),
  });
});

test('is final, and hides the customer with their addresses', async () => {
  const { staff, customer, url, remove } = await inService();
  await remove();

  const answers = [
    await remove(),
    await staff.send('PUT', url, { status: 'enabled' }),
    await staff.send('POST', `${url}/welcome_email`),
    ...(await Promise.all(['', '/addresses', '/phone_lines'].map((path) => staff.send('GET', url + path)))),
  ];
  expect(answers.map(({ status }) => status)).toEqual(Array(6).fill(404));
  expect((await staff.get('/v2/customers')).total).toBe(0);
  expect(Math.max(...Object.values<number>(await staff.get('/v2/customers/stats')))).toBe(0);
  expect((await staff.get(`/v2/search?q=${customer.email}`)).customers).toEqual([]);
  expect(await stored('addresses', 'customer_id', customer.id)).toMatchObject([{ status: 'deleted' }]);
});

test('hides their lines from lists, counts and Recent', async () => {
  const { staff, line, remove } = await inService();
  await staff.post('/v2/recent', { kind: 'line', id: line.id });
  await remove();

  expect((await staff.get('/v2/phone_lines')).total).toBe(0);
  expect(Math.max(...Object.values<number>(await staff.get('/v2/phone_lines/stats')))).toBe(0);
  expect((await staff.get('/v2/recent')).data).toEqual([]);
});

test('signs their users out, sends no waiting welcome, and frees the address', async () => {
  const { add, customer, signInAs, remove } = await inService();
  const endUser = await signInAs({ customer_id: customer.id });
  await remove();

  expect((await endUser.send('GET', '/v2/me')).status).toBe(401);
  expect(await server.mailTo(customer.email)).toEqual([]);
  await add.customer({ email: customer.email });
  expect(await server.mailTo(customer.email)).toHaveLength(1);
});

test('their phone goes to the next customer with none of the old credentials', async () => {
  const { add, device, remove } = await inService();
  const port = async () => (await stored('ports', 'id', device.ports[0].id))[0];
  // A port gets its password when one is first asked for.
  await server.database.owner
    .updateTable('ports')
    .set({ sip_password: 'sealed' })
    .where('id', '=', device.ports[0].id)
    .execute();
  const old = await port();
  await remove();
  expect(await port()).toMatchObject({ sip_username: null, sip_password: null });

  const line = await add.line((await add.customer()).id, { ports: [old.id] });
  const renewed = await port();
  expect(renewed.phone_line_id).toBe(line.id);
  expect(renewed.sip_username).not.toEqual(old.sip_username);
  expect(renewed.sip_password).not.toEqual(old.sip_password);
});

test.each([0, 5, 20])('a line ordered %i ms before does not survive', async (headStartMs) => {
  const { staff, add, customer, url, remove } = await inService();
  const order = { primary_number_id: (await add.number()).id, ports: [(await add.device()).ports[0].id] };
  const creation = staff.send('POST', `${url}/phone_lines`, order);
  await new Promise((resolve) => setTimeout(resolve, headStartMs));

  expect((await remove()).status).toBe(204);
  expect([201, 404]).toContain((await creation).status);
  const lines = await stored('phone_lines', 'customer_id', customer.id);
  expect(lines.filter(({ status }) => status !== 'disabled')).toEqual([]);
  for (const table of ['phone_numbers', 'devices', 'ports']) {
    expect(await stored(table, 'customer_id', customer.id)).toEqual([]);
  }
});

test('a phone of their own leaves with them', async () => {
  const { staff, device, remove } = await inService();
  await staff.put(`/v2/devices/${device.id}`, { byod: true });
  await remove();
  expect((await staff.get(`/v2/devices/${device.id}`)).status).toBe('deleted');
  expect((await staff.get('/v2/devices/stats')).total_in_inventory).toBe(0);
});
