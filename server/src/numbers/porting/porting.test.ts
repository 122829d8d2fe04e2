import { inDays, newPortIn } from '../../testing/orders';
import { startTestServer } from '../../testing/testServer';

const server = await startTestServer();
const { staff, add } = await server.addPartner();
const portIn = (details) => staff.post('/v2/port_orders', newPortIn(details));
const change = ({ id }, body) => staff.send('PUT', `/v2/port_orders/${id}`, body);
const numberOf = async ({ numbers }) => (await staff.get(`/v2/phone_numbers?number=${numbers[0]}`)).data[0];
const pendingPorts = async () => (await staff.get('/v2/phone_numbers/stats')).pending_port_orders;

test('a number is pending and counted until its order is completed', async () => {
  const { id: customer_id } = await add.customer();
  const order = await portIn({ customer_id });
  const number = await numberOf(order);
  expect(number).toMatchObject({ status: 'pending', ported_in: false, port_order_id: order.id });
  expect((await staff.send('POST', `/v2/phone_numbers/${number.id}/assign`, { customer_id })).status).toBe(
    409,
  );
  expect(await pendingPorts()).toBe(1);

  await change(order, { status: 'completed' });
  expect(await numberOf(order)).toMatchObject({
    status: 'enabled',
    ported_in: true,
    customer_id,
    port_order_id: null,
  });
  expect(await pendingPorts()).toBe(0);
  expect((await change(order, { status: 'cancelled' })).status).toBe(409);
});

test('the numbers of a customer who has been deleted arrive to age as theirs', async () => {
  const { id: customer_id } = await add.customer();
  const order = await portIn({ customer_id });
  await staff.send('DELETE', `/v2/customers/${customer_id}`);
  await change(order, { status: 'completed' });
  expect(await numberOf(order)).toMatchObject({
    status: 'reseller_inventory',
    customer_id: null,
    is_aging: true,
    former_customer_id: customer_id,
  });
});

test('an order takes all of its numbers or none, and cancelling frees them', async () => {
  const order = await portIn({ numbers: ['(907) 555-0151'] });
  const both = newPortIn({ numbers: ['9075550150', '9075550151'] });
  expect((await staff.send('POST', '/v2/port_orders', both)).status).toBe(409);
  expect(await numberOf({ numbers: ['19075550150'] })).toBeUndefined();
  await change(order, { status: 'cancelled' });
  expect((await staff.send('POST', '/v2/port_orders', both)).status).toBe(201);
});

test('a confirmation needs a date and a rejection a reason, which resubmitting clears', async () => {
  const order = await portIn();
  expect((await change(order, { status: 'confirmed' })).body.errors).toHaveProperty('confirmed_date');
  expect((await change(order, { status: 'rejected' })).body.errors).toHaveProperty('rejection_reason');
  await change(order, { status: 'confirmed', confirmed_date: inDays(5) });
  await change(order, { status: 'rejected', rejection_reason: 'Wrong ZIP code' });
  expect((await change(order, { status: 'completed' })).status).toBe(409);
  expect((await change(order, { status: 'submitted' })).body).toMatchObject({
    requested_date: inDays(0),
    confirmed_date: null,
    rejection_reason: null,
  });
});

test('the PIN is given only on request, and is erased with the closing of the order', async () => {
  const order = await portIn({ account_pin: 'open-sesame' });
  const reveal = () => staff.send('POST', `/v2/port_orders/${order.id}/pin/reveal`);
  expect((await reveal()).body).toEqual({ account_pin: 'open-sesame' });
  const log = JSON.stringify([order, await staff.get(`/v2/audit_log?resource_id=${order.id}`)]);
  expect(log).toContain('reveal_pin');
  expect(log).not.toContain('open-sesame');
  await change(order, { status: 'cancelled' });
  expect((await reveal()).status).toBe(409);
});

test('a number that is ported out leaves its line, and does not age', async () => {
  const line = await add.line((await add.customer()).id);
  const body = {
    direction: 'out',
    numbers: [line.number],
    carrier: 'New Bell',
    requested_date: inDays(0),
  };
  const order = await staff.post('/v2/port_orders', body);
  expect((await staff.send('POST', '/v2/port_orders', body)).status).toBe(409);
  expect((await staff.send('DELETE', `/v2/phone_numbers/${line.primary_number_id}`)).status).toBe(409);
  await change(order, { status: 'completed' });
  expect(await numberOf(order)).toMatchObject({
    status: 'ported_out',
    customer_id: null,
    phone_line_id: null,
    aging_until: null,
  });
});

test('a number in inventory goes to no customer while it is being ported out', async () => {
  const { id: customer_id } = await add.customer();
  const { id, number } = await add.number();
  const order = await staff.post('/v2/port_orders', {
    direction: 'out',
    numbers: [number],
    carrier: 'New Bell',
    requested_date: inDays(0),
  });
  const assign = () => staff.send('POST', `/v2/phone_numbers/${id}/assign`, { customer_id });
  const { status, body } = await assign();
  expect([status, body.detail]).toEqual([409, expect.stringContaining('is being ported out')]);
  await change(order, { status: 'cancelled' });
  expect((await assign()).status).toBe(200);
});

test('an order cannot be dated in the past, or completed before its date', async () => {
  const refusal = ({ status, body }) => [status, Object.keys(body.errors)];
  const past = await staff.send('POST', '/v2/port_orders', newPortIn({ requested_date: inDays(-2) }));
  expect(refusal(past)).toEqual([422, ['requested_date']]);

  const order = await portIn({ requested_date: inDays(9) });
  const confirm = (confirmed_date) => change(order, { status: 'confirmed', confirmed_date });
  const complete = () => change(order, { status: 'completed' });
  expect(refusal(await change(order, { requested_date: '2020-01-01' }))).toEqual([422, ['requested_date']]);
  expect(refusal(await confirm('2020-01-01'))).toEqual([422, ['confirmed_date']]);
  expect(refusal(await complete())).toEqual([409, ['status']]);
  await confirm(inDays(3));
  expect(refusal(await complete())).toEqual([409, ['status']]);
  await confirm(inDays(0));
  expect((await complete()).status).toBe(200);
});

test.each([
  ['ported in for its customer', '9075550161', (numbers, customer_id) => portIn({ numbers, customer_id })],
  [
    'ported in for another',
    '9075550162',
    async (numbers) => portIn({ numbers, customer_id: (await add.customer()).id }),
  ],
  ['ported into inventory', '9075550163', (numbers) => portIn({ numbers })],
  [
    'imported',
    '9075550164',
    async ([number]) => void (await staff.post('/v2/imports/numbers', Buffer.from(`number\n${number}`))),
  ],
])('an external number that is %s is external no longer', async (_, phone_number, bringIn) => {
  const { id } = await add.customer();
  await staff.post(`/v2/customers/${id}/external_numbers`, { phone_number });
  const order = await bringIn([phone_number], id);
  await (order ? change(order, { status: 'completed' }) : server.runJobs());
  expect((await staff.get(`/v2/phone_numbers?number=1${phone_number}`)).data).toMatchObject([
    { type: 'local' },
  ]);
});

test('with porting switched off, open orders can be finished but none begun', async () => {
  const order = await portIn();
  await staff.send('PUT', '/v2/partner/settings', { porting_enabled: false });
  expect((await staff.send('POST', '/v2/port_orders', newPortIn())).status).toBe(403);
  expect((await change(order, { status: 'completed' })).status).toBe(200);
});
