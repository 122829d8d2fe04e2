import { startTestServer } from '../../testing/testServer';
import { dayMs } from '../dates';
import { shop } from '../testing/catalogue';

const server = await startTestServer();
const inDays = (days: number) => new Date(Date.now() + days * dayMs).toISOString();

async function open() {
  const partner = await server.addPartner();
  const { staff } = partner;
  /** The status and the Monthly Charge, once the list's filter and the revenue have been found to agree. */
  async function stateOf({ id, customer_id }) {
    const { status } = await staff.get(`/v2/subscriptions/${id}`);
    const { balance, subscribed } = await staff.get(`/v2/customers/${customer_id}`);
    expect(subscribed).toBe(status === 'active');
    expect((await staff.get(`/v2/subscriptions?status=${status}`)).data).toMatchObject([{ id }]);
    expect((await staff.get('/v2/dashboard/revenue')).currencies[0]?.monthly_revenue ?? 0).toBe(balance);
    return [status, balance];
  }
  return { ...partner, ...shop(partner), stateOf };
}

test('a subscription starts, its trial runs out, its coupon lapses and its last cycle ends, with no job run', async () => {
  const { plan, coupon, subscribe, letDaysPass, stateOf } = await open();
  const held = await subscribe({
    plan_id: (await plan({ trial_period: 14, billing_cycles: 3 })).id,
    coupon_id: (await coupon({ duration_type: 'limited_period', duration_month: 1 })).id,
    starts_at: inDays(2),
  });
  const states = [];
  for (const days of [0, 3, 12, 2, 31, 62]) {
    await letDaysPass(days);
    states.push(await stateOf(held));
  }
  expect(states).toEqual([
    ['future', 0],
    ['in_trial', 0],
    ['in_trial', 0],
    ['active', 1700],
    ['active', 2000],
    ['cancelled', 0],
  ]);
});

test("the plan's trial can be moved or removed, until billing begins", async () => {
  const { staff, plan, subscribe } = await open();
  const plan_id = (await plan({ trial_period: 14 })).id;
  expect(await subscribe({ plan_id, trial_period: 0 })).toMatchObject({ status: 'active', trial_end: null });
  const trial_end = inDays(40);
  const held = await subscribe({ plan_id, trial_end });
  expect(held).toMatchObject({ status: 'in_trial', trial_end });
  const path = `/v2/subscriptions/${held.id}`;
  expect((await staff.put(path, { trial_period: 0 })).status).toBe('active');
  expect((await staff.send('PUT', path, { trial_end })).status).toBe(422);
});

test('an estimate prices both invoices, and redeems nothing', async () => {
  const { staff, add, plan, addon, coupon } = await open();
  const numbers = await addon({ usage: 'quantity', quantity_unit: 'number' });
  const offer = await coupon({ discount_amount: 0 });
  const estimate = await staff.post('/v2/subscriptions/estimate', {
    customer_id: (await add.customer()).id,
    plan_id: (await plan({ price: 1999, charge_model: 'per_unit', free_quantity: 2, setup_cost: 9900 })).id,
    plan_quantity: 25,
    addon_ids: [numbers.id],
    addons_custom: { [numbers.id]: { quantity: 4, price: 450 } },
    coupon_ids: [offer.id],
  });
  expect([estimate.first_invoice.total, estimate.renewal.total]).toEqual([57_677, 47_777]);
  expect((await staff.get(`/v2/coupons/${offer.id}`)).redemptions).toBe(0);
});

test('sold prices outlast edits, archiving and changes', async () => {
  const { staff, plan, addon, coupon, subscribe, stateOf } = await open();
  const [seats, line, offer] = [
    await plan({ charge_model: 'per_unit' }),
    await addon(),
    await coupon({ max_redemptions: 1 }),
  ];
  const items = { plan_id: seats.id, addon_ids: [line.id], coupon_ids: [offer.id] };
  const held = await subscribe(items);
  await staff.put(`/v2/plans/${seats.id}`, { price: 9000, status: 'archived' });
  await staff.put(`/v2/addons/${line.id}`, { price: 9000, status: 'archived' });
  await staff.put(`/v2/coupons/${offer.id}`, { discount_amount: 1, status: 'archived' });
  expect(await stateOf(held)).toEqual(['active', 2200]);

  await staff.put(`/v2/subscriptions/${held.id}`, { ...items, plan_quantity: 2 });
  expect(await stateOf(held)).toEqual(['active', 4200]);
  await staff.put(`/v2/subscriptions/${held.id}`, { addons_custom: { [line.id]: { quantity: 0 } } });
  expect(await stateOf(held)).toEqual(['active', 3700]);

  const again = { customer_id: held.customer_id, plan_id: seats.id };
  expect((await staff.send('POST', '/v2/subscriptions', again)).status).toBe(409);
  await staff.put(`/v2/plans/${seats.id}`, { status: 'active' });
  expect((await subscribe(again)).monthly_amount).toBe(9000);
});

test("a coupon's last redemption goes to exactly one of several simultaneous buyers", async () => {
  const { staff, add, plan, coupon } = await open();
  const order = { plan_id: (await plan()).id, coupon_ids: [(await coupon({ max_redemptions: 1 })).id] };
  const buyers = await Promise.all(Array.from({ length: 6 }, () => add.customer()));
  const answers = await Promise.all(
    buyers.map(({ id }) => staff.send('POST', '/v2/subscriptions', { ...order, customer_id: id })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409, 409, 409, 409, 409]);
  expect((await staff.get('/v2/coupons')).data).toMatchObject([{ redemptions: 1, availability: 'used_up' }]);
  expect((await staff.get('/v2/subscriptions')).total).toBe(1);
});

test('an order that cannot be sold names the field at fault', async () => {
  const { staff, add, plan, addon } = await open();
  const order = { customer_id: (await add.customer()).id, plan_id: (await plan()).id };
  const { id } = await addon();
  for (const [field, fields] of [
    ['plan_id', { plan_id: (await plan({ currency: 'CAD' })).id }],
    ['plan_id', { plan_id: (await plan({ interval: 9999, interval_unit: 'year' })).id }],
    ['starts_at', { starts_at: inDays(-2) }],
    ['trial_end', { starts_at: inDays(9), trial_end: inDays(3) }],
    ['addons_custom', { addons_custom: { [id]: { price: 1 } } }],
    [`addons_custom.${id}.quantity`, { addon_ids: [id], addons_custom: { [id]: { quantity: 2 } } }],
  ]) {
    const { status, body } = await staff.send('POST', '/v2/subscriptions', { ...order, ...fields });
    expect([status, Object.keys(body.errors)]).toEqual([422, [field]]);
  }
});

test('cancelling at the end of the term charges until then', async () => {
  const { staff, subscribe, letDaysPass, stateOf } = await open();
  const held = await subscribe();
  const path = `/v2/subscriptions/${held.id}`;
  await letDaysPass(1);
  await staff.post(`${path}/cancel`, { end_of_term: true });
  expect(await stateOf(held)).toEqual(['active', 2000]);
  expect((await staff.post(`${path}/estimate`, {})).renewal).toEqual({ date: null, lines: [], total: 0 });
  await letDaysPass(31);
  expect(await stateOf(held)).toEqual(['cancelled', 0]);
  expect((await staff.send('PUT', path, { plan_quantity: 2 })).status).toBe(409);
});

test("a subscriber's currency is fixed, and deleting them ends the subscription", async () => {
  const { staff, subscribe } = await open();
  const { id, customer_id } = await subscribe({ starts_at: inDays(5) });
  expect((await staff.send('PUT', `/v2/customers/${customer_id}`, { currency: 'CAD' })).status).toBe(409);
  await staff.send('DELETE', `/v2/customers/${customer_id}`);
  expect((await staff.get(`/v2/subscriptions/${id}`)).status).toBe('cancelled');
});

test('with subscriptions switched off, none is sold or changed, but one can be cancelled', async () => {
  const { staff, transact, subscribe } = await open();
  const { id, customer_id, plan_id } = await subscribe();
  await transact((tx) => tx.updateTable('partners').set({ subscriptions_enabled: false }).execute());
  expect(await staff.get('/v2/subscriptions/settings')).toEqual({ enabled: false });
  expect((await staff.send('POST', '/v2/subscriptions', { customer_id, plan_id })).status).toBe(403);
  expect((await staff.send('PUT', `/v2/subscriptions/${id}`, { plan_quantity: 2 })).status).toBe(403);
  expect((await staff.post(`/v2/subscriptions/${id}/cancel`, {})).status).toBe('cancelled');
});

test('revenue is summed by currency and plan, and counts the customers whose lines earn none', async () => {
  const { staff, add, plan, subscribe } = await open();
  const yearly = await plan({ price: 12_000, interval_unit: 'year' });
  const [paying, lapsed] = [await subscribe({ plan_id: yearly.id }), await subscribe()];
  await subscribe({ plan_id: yearly.id });
  await subscribe({
    customer_id: (await add.customer({ currency: 'CAD' })).id,
    plan_id: (await plan({ currency: 'CAD', price: 700 })).id,
  });
  for (const { customer_id } of [paying, lapsed]) await add.line(customer_id);
  await staff.post(`/v2/subscriptions/${lapsed.id}/cancel`, {});

  const sums = { subscriptions: 2, monthly_revenue: 2000 };
  expect(await staff.get('/v2/dashboard/revenue')).toMatchObject({
    currencies: [
      { currency: 'USD', ...sums, plans: [{ id: yearly.id, ...sums }] },
      { currency: 'CAD', subscriptions: 1, monthly_revenue: 700 },
    ],
    unbilled_customers: 1,
  });
  expect((await staff.get(`/v2/subscriptions?status=active&currency=USD&plan_id=${yearly.id}`)).total).toBe(
    2,
  );
  expect((await staff.get('/v2/unbilled_customers')).data).toMatchObject([
    { id: lapsed.customer_id, lines_in_service: 1 },
  ]);
});
