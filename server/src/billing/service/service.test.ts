import { startTestServer } from '../../testing/testServer';
import { biller } from '../testing/billing';

const server = await startTestServer();

/** A customer with three lines, on a per-unit plan with an add-on for toll-free numbers. */
async function office(order: object) {
  const reseller = await biller(await server.addPartner());
  const { staff, add, plan, addon, subscribe } = reseller;
  const { id: customer_id } = await add.customer();
  const lines = [await add.line(customer_id), await add.line(customer_id), await add.line(customer_id)];
  const numbers = await addon({ type: 'tollfree_number', usage: 'quantity', quantity_unit: 'number' });
  const plan_id = (await plan({ charge_model: 'per_unit' })).id;
  const held = await subscribe({ customer_id, plan_id, addon_ids: [numbers.id], ...order });
  return {
    ...reseller,
    held,
    lines,
    addTollFree: async () =>
      staff.post(`/v2/phone_numbers/${(await add.number('type=tollfree')).id}/assign`, { customer_id }),
    underbilled: async () => (await staff.get('/v2/underbilled_customers')).data,
  };
}

test('seats and numbers that nobody pays for are listed, and flagged on the draft', async () => {
  const { staff, held, underbilled, addTollFree } = await office({ plan_quantity: 2 });
  expect(await underbilled()).toMatchObject([{ id: held.customer_id, seats: 3, seats_paid: 2 }]);
  expect((await staff.post(`/v2/customers/${held.customer_id}/invoices`, {})).warnings).toContain(
    'unpaid_service',
  );

  await staff.put(`/v2/subscriptions/${held.id}`, { plan_quantity: 3 });
  await addTollFree();
  expect(await underbilled()).toEqual([]);
  await addTollFree();
  expect(await underbilled()).toMatchObject([{ numbers: 2, numbers_paid: 1 }]);
});

test('a subscription that follows the service keeps up with it, and each change is prorated', async () => {
  const { staff, add, held, lines, underbilled, addTollFree } = await office({ follows_service: true });
  const read = () => staff.get(`/v2/subscriptions/${held.id}`);
  expect(held).toMatchObject({ plan_quantity: 3, sold_addons: [{ quantity: 0 }], monthly_amount: 6000 });

  await add.line(held.customer_id);
  await addTollFree();
  await server.runSchedules();
  expect(await read()).toMatchObject({ plan_quantity: 4, sold_addons: [{ quantity: 1 }] });
  expect(await underbilled()).toEqual([]);

  await staff.put(`/v2/customers/${held.customer_id}/phone_lines/${lines[0].id}`, { status: 'disabled' });
  const draft = await staff.post(`/v2/customers/${held.customer_id}/invoices`, {});
  expect(draft.lines.map(({ kind, amount }) => `${kind} ${amount}`)).toEqual([
    'plan 6000',
    'proration -6000',
    'proration 8000',
    'proration 500',
    'proration -8000',
    'proration 6000',
  ]);
});

test('a second subscription does not bill the same seats', async () => {
  const { staff, held } = await office({ follows_service: true });
  const { customer_id, plan_id } = held;
  const { status, body } = await staff.send('POST', '/v2/subscriptions', {
    customer_id,
    plan_id,
    follows_service: true,
  });
  expect([status, Object.keys(body.errors)]).toEqual([409, ['follows_service']]);

  await staff.post('/v2/subscriptions', { customer_id, plan_id, plan_quantity: 2 });
  await staff.post('/v2/billing_runs', {});
  expect((await staff.get(`/v2/subscriptions/${held.id}`)).plan_quantity).toBe(1);
});
