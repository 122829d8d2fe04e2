import { startTestServer } from '../../testing/testServer';

const server = await startTestServer();
const home = { name: 'Home', price: 1499, charge_model: 'flat_fee' };

test('a plan is monthly, in dollars and for ever, unless told otherwise', async () => {
  const { staff } = await server.addPartner();
  expect(await staff.post('/v2/plans', home)).toMatchObject({
    ...home,
    status: 'active',
    currency: 'USD',
    interval: 1,
    interval_unit: 'month',
    billing_cycles: null,
    free_quantity: 0,
    setup_cost: 0,
    trial_period: 0,
  });

  const seats = {
    name: 'Seats',
    description: 'By the person',
    price: 0,
    charge_model: 'per_unit',
    free_quantity: 2,
    currency: 'CAD',
    interval: 2,
    interval_unit: 'week',
    billing_cycles: 6,
    setup_cost: 9900,
    trial_period: 14,
  };
  await staff.post('/v2/plans', seats);
  expect((await staff.get('/v2/plans?q=person')).data).toMatchObject([seats]);
});

test("a name must be given, and differ by more than case from the partner's others", async () => {
  const { staff } = await server.addPartner();
  await staff.post('/v2/plans', home);
  for (const [name, status] of [
    [' ', 422],
    [' HOME ', 409],
  ]) {
    const answer = await staff.send('POST', '/v2/plans', { ...home, name });
    expect([answer.status, answer.body.errors]).toEqual([
      status,
      { name: 'A unique plan name is required.' },
    ]);
  }
  expect((await (await server.addPartner()).staff.send('POST', '/v2/plans', home)).status).toBe(201);
});

test.each([
  ['name', 'x'.repeat(81)],
  ['description', 'x'.repeat(251)],
  ['price', undefined],
  ['price', -1],
  ['price', 14.99],
  ['price', 2 ** 31],
  ['charge_model', undefined],
  ['free_quantity', 1],
  ['interval', 0],
  ['interval_unit', 'day'],
  ['billing_cycles', 0],
  ['setup_cost', -1],
  ['trial_period', -1],
])('a bad %s is refused (%#)', async (field, value) => {
  const { staff } = await server.addPartner();
  const { status, body } = await staff.send('POST', '/v2/plans', { ...home, [field]: value });
  expect([status, Object.keys(body.errors)]).toEqual([422, [field]]);
});
