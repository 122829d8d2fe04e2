import { spyCarrier } from '../testing/spyCarrier';
import { startTestServer } from '../testing/testServer';

const carrier = spyCarrier();
const server = await startTestServer({ carrier });
afterEach(server.runJobs);

test('a number in any spelling is bought into inventory, with one order', async () => {
  const { staff } = await server.addPartner();
  expect(await staff.post('/v2/phone_numbers', { phone_number: '(512) 555-0142' })).toMatchObject({
    number: '15125550142',
    phone_number: '15125550142',
    number_display: '(512) 555-0142',
    status: 'reseller_inventory',
    usage: 'unassigned',
    type: 'local',
    city: 'Austin',
    e911_status: 'disabled',
  });
  await server.runJobs();
  expect(carrier.order).toHaveBeenCalledTimes(1);
});

test.each([
  ['555-0142', 422],
  ['(512) 555-1212', 409],
])('%s cannot be bought', async (phone_number, status) => {
  const { staff } = await server.addPartner();
  const answer = await staff.send('POST', '/v2/phone_numbers', { phone_number });
  expect([answer.status, Object.keys(answer.body.errors)]).toEqual([status, ['phone_number']]);
  expect(carrier.order).not.toHaveBeenCalled();
});

test('of two resellers who want one number at once, only the winner orders it', async () => {
  const partners = [await server.addPartner(), await server.addPartner()];
  const answers = await Promise.all(
    partners.map(({ staff }) => staff.send('POST', '/v2/phone_numbers', { phone_number: '2125550100' })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  expect(carrier.order).toHaveBeenCalledTimes(1);
});

test("the carrier's refusal is passed on, and leaves the number free", async () => {
  const { staff } = await server.addPartner();
  const order = { phone_number: '2125550101' };
  carrier.order.mockResolvedValueOnce({ status: 'refused', reason: 'The account is out of credit.' });

  const { status, body } = await staff.send('POST', '/v2/phone_numbers', order);
  expect([status, body.errors.phone_number]).toEqual([409, expect.stringContaining('out of credit')]);
  expect((await staff.get('/v2/phone_numbers')).total).toBe(0);
  expect(await staff.post('/v2/phone_numbers', order)).toMatchObject({ status: 'reseller_inventory' });
});

test('an order whose answer is lost stays pending until the carrier confirms that same order', async () => {
  const { staff, add } = await server.addPartner();
  carrier.order.mockRejectedValueOnce(new Error('Timed out')).mockResolvedValueOnce({ status: 'pending' });
  const { id, number, status } = await add.number();
  expect(status).toBe('pending');

  for (const expected of ['pending', 'reseller_inventory']) {
    await server.runJobs();
    expect((await staff.get(`/v2/phone_numbers/${id}`)).status).toBe(expected);
  }
  expect(carrier.order.mock.calls).toEqual([1, 2, 3].map(() => [number, id]));
});

test('numbers are counted, and found by digits, city or customer', async () => {
  const { staff, add } = await server.addPartner();
  await add.number('type=tollfree');
  const { id } = await staff.post('/v2/phone_numbers', { phone_number: '3035550177' });
  await add.line((await add.customer()).id, { primary_number_id: id });

  expect(await staff.get('/v2/phone_numbers/stats')).toEqual({
    total_numbers: 2,
    total_active: 1,
    total_in_inventory: 1,
    total_local_numbers: 1,
    total_tf_numbers: 1,
    total_intl_numbers: 0,
    total_lacking_e911: 1,
    pending_port_orders: 0,
  });
  for (const q of ['+1 (303) 555-0177', 'denver', 'nunez']) {
    expect((await staff.get(`/v2/phone_numbers?q=${encodeURIComponent(q)}`)).data).toMatchObject([{ id }]);
  }
});
