import { startTestServer } from '../../testing/testServer';

const server = await startTestServer();
const { staff, add } = await server.addPartner();
const customer = await add.customer({ type: 'business', business_name: 'Acme' });
const line = await add.line(customer.id, { voicemail: { pin: '4821' } });
const ofCustomer = `/v2/customers/${customer.id}`;
const ofLine = `${ofCustomer}/phone_lines/${line.id}`;
const rules = (number: string) => [{ code: '1', number }];

test.each([
  [ofCustomer, 'first_name', 'Ann', 'Bea', 'Cy'],
  [ofLine, 'default_area_code', '512', '212', '312'],
  [`${ofLine}/call_forwarding`, 'busy', '+12125550100', '+12125550101', '+12125550102'],
  [`${ofLine}/speed_dial`, 'rules', rules('2125550100'), rules('2125550101'), rules('2125550102')],
  [`/v2/phone_lines/${line.id}/voicemail`, 'pin', '7001', '7002', '7003'],
  [`${ofCustomer}/business_defaults`, 'ring_timeout', 25, 30, 35],
  [`${ofCustomer}/emergency_contacts`, 'emails', ['a@x.example'], ['b@x.example'], ['c@x.example']],
])('%s refuses a change of %s that is based on an old value', async (url, field, first, theirs, mine) => {
  const read = (await staff.put(url, { [field]: first }))[field];
  const stored = (await staff.put(url, { [field]: theirs, if_unchanged: { [field]: read } }))[field];

  expect(await staff.send('PUT', url, { [field]: mine, if_unchanged: { [field]: read } })).toMatchObject({
    status: 409,
    body: { errors: { [field]: expect.any(String) }, current: { [field]: stored } },
  });
  expect((await staff.send('PUT', url, { [field]: mine, if_unchanged: { [field]: stored } })).status).toBe(
    200,
  );
});

test('a change of another field is no obstacle, and is kept', async () => {
  const { id } = await add.customer();
  await staff.put(`/v2/customers/${id}`, { last_name: 'Byron' });
  const change = { first_name: 'Augusta', if_unchanged: { first_name: 'Ada' } };
  expect(await staff.put(`/v2/customers/${id}`, change)).toMatchObject({
    first_name: 'Augusta',
    last_name: 'Byron',
  });
});

test('of several changes that are sent at once, one is made', async () => {
  const { id } = await add.customer();
  const answers = await Promise.all(
    ['A', 'B', 'C', 'D', 'E'].map((first_name) =>
      staff.send('PUT', `/v2/customers/${id}`, { first_name, if_unchanged: { first_name: 'Ada' } }),
    ),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409]);
});

test('a field that the record lacks is refused', async () => {
  expect(await staff.send('PUT', ofCustomer, { if_unchanged: { colour: 'red' } })).toMatchObject({
    status: 422,
    body: { errors: { 'if_unchanged.colour': expect.any(String) } },
  });
});

test("another reseller's record is not given away", async () => {
  const rival = await server.addPartner();
  const { status, body } = await rival.staff.send('PUT', ofCustomer, { if_unchanged: { first_name: '?' } });
  expect([status, body.current]).toEqual([404, undefined]);
});
