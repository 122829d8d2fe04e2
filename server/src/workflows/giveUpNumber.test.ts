import { assignNumber } from '../numbers/assign';
import { disconnectCustomerNumbers } from '../numbers/disconnect';
import { spyCarrier } from '../testing/spyCarrier';
import { startTestServer } from '../testing/testServer';
import { disconnectNumber } from './giveUpNumber';

const carrier = spyCarrier();
const server = await startTestServer({ carrier });
afterEach(server.runJobs);

async function setUp() {
  const partner = await server.addPartner();
  const customer = await partner.add.customer();
  const address = await partner.add.address(customer.id);
  const line = await partner.add.line(customer.id, { e911address_id: address.id });
  return { ...partner, customer, line, path: `/v2/phone_numbers/${line.primary_number_id}` };
}

async function attemptToBuy(phone_number) {
  const { staff } = await server.addPartner();
  const { data } = await staff.get(`/v2/number_inventory?limit=100&area_code=${phone_number.slice(1, 4)}`);
  const { status } = await staff.send('POST', '/v2/phone_numbers', { phone_number });
  return { offered: data.some((offer) => offer.phone_number === phone_number), status };
}

test('a disconnected number keeps nothing of its customer, and its line only calls out', async () => {
  const { staff, line, path } = await setUp();
  await staff.put(path, { friendly_name: 'Front desk', cnam: 'Ada', status: 'disabled' });
  await server.runJobs();

  expect(await staff.post(`${path}/disconnect`)).toMatchObject({
    status: 'reseller_inventory',
    usage: 'unassigned',
    is_aging: true,
    customer_id: null,
    friendly_name: null,
    cnam: null,
    e911address_id: null,
  });
  await server.runJobs();
  expect(carrier.setEmergencyAddress).toHaveBeenLastCalledWith(line.number, null, expect.any(String));
  expect(await staff.get(`/v2/phone_lines/${line.id}`)).toMatchObject({ number: null, e911enabled: false });
});

test('three numbers disconnected on 1 March wait 45 full days, and their past stays with the old customer', async () => {
  const { staff, add, transact } = await server.addPartner();
  const [old, next] = [await add.customer(), await add.customer()];
  const numbers = [await add.number(), await add.number(), await add.number()];
  const assign = (id, customer, at) =>
    transact((tx) => assignNumber(tx, id, { customer_id: customer.id }, new Date(at)));
  const disconnectedAt = '2026-03-01T15:30:00.000Z';
  const freeAt = '2026-04-15T15:30:00.000Z';

  for (const { id } of numbers) await assign(id, old, '2026-01-10T09:00:00Z');
  await transact((tx) => disconnectNumber(tx, numbers[0].id, new Date(disconnectedAt)));
  await transact((tx) => disconnectCustomerNumbers(tx, old.id, new Date(disconnectedAt)));

  for (const { id } of numbers) {
    expect((await staff.get(`/v2/phone_numbers/${id}`)).aging_until).toBe(freeAt);
    for (const tooSoon of ['2026-04-14T23:59:59Z', '2026-04-15T15:29:59.999Z']) {
      await expect(assign(id, next, tooSoon)).rejects.toMatchObject({
        status: 409,
        message: expect.stringContaining('aging until 2026-04-15 15:30 UTC'),
      });
    }
    await assign(id, next, freeAt);
    expect((await staff.get(`/v2/phone_numbers/${id}/assignments`)).data).toMatchObject([
      { customer_id: next.id, started_at: freeAt, ended_at: null },
      { customer_id: old.id, started_at: '2026-01-10T09:00:00.000Z', ended_at: disconnectedAt },
    ]);
  }
});

test.each([
  ['POST', '/disconnect'],
  ['DELETE', ''],
])('after %s %s no line shows the number as its caller id', async (method, action) => {
  const { staff, add, customer, line, path } = await setUp();
  const showing = (outbound_caller_id) =>
    add.line(customer.id, { outbound_caller_id_mode: 'assigned_number', outbound_caller_id });
  const affected = await showing(line.number);
  const unaffected = await showing(affected.number);

  await staff.send(method, path + action);
  expect(await staff.get(`/v2/phone_lines/${affected.id}`)).toMatchObject({
    outbound_caller_id_mode: 'primary_number',
    outbound_caller_id: null,
  });
  expect(await staff.get(`/v2/phone_lines/${unaffected.id}`)).toEqual(unaffected);
});

test('of two people who disconnect a number at once, one is told why not', async () => {
  const { staff, path } = await setUp();
  const answers = await Promise.all([1, 2].map(() => staff.send('POST', `${path}/disconnect`)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(answers.find(({ status }) => status === 409).body.detail).toMatch(/disconnected|not assigned/);
});

test.each([
  ['in service', false],
  ['aging', true],
])('a number deleted while %s is released, but no reseller can buy it early', async (_, isAging) => {
  const { staff, line, path } = await setUp();
  if (isAging) await staff.post(`${path}/disconnect`);
  await staff.delete(path);
  await server.runJobs();

  expect(carrier.release.mock.calls).toEqual([[line.number]]);
  expect((await staff.get('/v2/phone_numbers')).total).toBe(0);
  expect(await attemptToBuy(line.number)).toEqual({ offered: false, status: 409 });
  expect((await staff.send('DELETE', path)).status).toBe(404);
});

test('a number that has aged is for sale again as soon as the carrier has taken it back', async () => {
  const { staff, transact, line, path } = await setUp();
  await transact((tx) => disconnectNumber(tx, line.primary_number_id, new Date('2020-03-01')));
  carrier.release.mockResolvedValueOnce({ status: 'refused', reason: 'It is locked.' });
  await staff.delete(path);

  await server.runJobs();
  expect(await attemptToBuy(line.number)).toEqual({ offered: false, status: 409 });
  await server.runJobs();
  expect(await attemptToBuy(line.number)).toEqual({ offered: true, status: 201 });
});

test('a number whose order is open can be neither assigned nor deleted', async () => {
  const { staff, add, customer } = await setUp();
  carrier.order.mockResolvedValueOnce({ status: 'pending' });
  const path = `/v2/phone_numbers/${(await add.number()).id}`;
  const waiting = { status: 409, body: { detail: expect.stringContaining('waiting for the carrier') } };
  expect(await staff.send('POST', `${path}/assign`, { customer_id: customer.id })).toMatchObject(waiting);
  expect(await staff.send('DELETE', path)).toMatchObject(waiting);
});
