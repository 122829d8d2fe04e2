import { startTestServer } from '../../testing/testServer';
import { dayMs } from '../dates';
import { shop } from '../testing/catalogue';

const server = await startTestServer();
const daysBetween = (from: string, to: string) => Math.round((Date.parse(to) - Date.parse(from)) / dayMs);

/** A subscription that has run for `days`. */
async function running(planFields: object, days: number, order = {}) {
  const partner = await server.addPartner();
  const store = shop(partner);
  const held = await store.subscribe({ plan_id: (await store.plan(planFields)).id, ...order });
  await store.letDaysPass(days);
  const path = `/v2/subscriptions/${held.id}`;
  const estimate = () => partner.staff.post(`${path}/estimate`, {});
  return {
    ...store,
    held,
    estimate,
    paidUntil: (await estimate()).renewal.date,
    change: (changes: object) => partner.staff.put(path, changes),
    read: () => partner.staff.get(path),
    cancel: () => partner.staff.post(`${path}/cancel`, { end_of_term: true }),
    impact: () => partner.staff.get(`/v2/subscriptions/impact/cancel?ids=${held.id}`),
    attempt: (changes: object) => partner.staff.send('PUT', path, changes),
  };
}

const monthly = { price: 2000 };
const yearly = { price: 20_000, interval_unit: 'year' };
const weekly = { price: 500, interval_unit: 'week' };

test.each([
  ['monthly to yearly', monthly, yearly, [365, 366]],
  ['yearly to monthly', yearly, monthly, [28, 31]],
  ['yearly to weekly', yearly, weekly, [7, 7]],
  ['weekly to monthly', weekly, monthly, [28, 31]],
  ['12 monthly cycles to yearly', { ...monthly, billing_cycles: 12 }, yearly, [365, 366]],
])(
  '%s: the new plan starts when the paid term ends, with its own term',
  async (_, from, to, [least, most]) => {
    const { plan, change, estimate, paidUntil } = await running(from, 100);
    const changed = await change({ plan_id: (await plan({ ...to, billing_cycles: 1 })).id });
    expect(changed).toMatchObject({ status: 'active', plan_starts_at: paidUntil, billing_cycles: 1 });
    expect((await estimate()).renewal).toMatchObject({ date: paidUntil, total: to.price });
    expect(daysBetween(paidUntil, changed.ends_at)).toBeGreaterThanOrEqual(least);
    expect(daysBetween(paidUntil, changed.ends_at)).toBeLessThanOrEqual(most);
    expect((await estimate()).first_invoice.total).toBe(from.price);
  },
);

test('a second change replaces one that has not begun, and going back undoes it', async () => {
  const { plan, held, change, paidUntil } = await running({ ...monthly, billing_cycles: 12 }, 40);
  const { ends_at } = await change({});
  await change({ plan_id: (await plan(yearly)).id });
  expect(await change({ plan_id: (await plan(weekly)).id })).toMatchObject({
    plan_starts_at: paidUntil,
    ends_at: null,
  });
  expect(await change({ plan_id: held.plan_id })).toMatchObject({
    plan_starts_at: null,
    earlier_plans: [],
    ends_at,
  });
});

test('a change during the trial replaces the plan outright', async () => {
  const { plan, change, estimate } = await running({ trial_period: 14, setup_cost: 900 }, 3);
  expect((await change({ plan_id: (await plan(yearly)).id })).earlier_plans).toEqual([]);
  expect((await estimate()).first_invoice.total).toBe(20_000);
});

test('one-off charges that are added later go on the next invoice, once', async () => {
  const { addon, change, estimate, letDaysPass } = await running(monthly, 40);
  const totals = async () => {
    const { first_invoice, renewal } = await estimate();
    return [first_invoice.total, renewal.total];
  };
  const phone = await addon({
    charge_type: 'non_recurring',
    price: 7000,
    usage: 'quantity',
    quantity_unit: 'phone',
  });
  const line = await addon({ price: 500, setup_cost: 30 });
  await change({ addon_ids: [phone.id, line.id] });
  expect(await totals()).toEqual([2000, 9530]);
  await letDaysPass(31);
  expect(await totals()).toEqual([2000, 2500]);
  await change({ addons_custom: { [phone.id]: { quantity: 3 } } });
  expect(await totals()).toEqual([2000, 16_500]);
});

test('a one-off add-on is refused when no invoice is left to charge it', async () => {
  const { addon, attempt } = await running({ billing_cycles: 1 }, 3);
  const { status, body } = await attempt({ addon_ids: [(await addon({ charge_type: 'non_recurring' })).id] });
  expect([status, Object.keys(body.errors)]).toEqual([422, ['addon_ids']]);
});

test('the setup cost waits for the first unit', async () => {
  const { change, estimate } = await running({ setup_cost: 900 }, 3, { plan_quantity: 0 });
  expect((await estimate()).first_invoice.total).toBe(0);
  await change({ plan_quantity: 1 });
  expect((await estimate()).renewal.total).toBe(2900);
});

test('the monthly amount is that of the paid plan until the new one starts', async () => {
  const { plan, change, read, letDaysPass } = await running({ ...yearly, price: 120_000 }, 20);
  expect((await change({ plan_id: (await plan(monthly)).id })).monthly_amount).toBe(10_000);
  await letDaysPass(350);
  expect((await read()).monthly_amount).toBe(2000);
});

test('cancelling undoes a change of plan that has not begun, and allows no other', async () => {
  const { plan, held, change, cancel, attempt, paidUntil } = await running(yearly, 20);
  const { id: plan_id } = await plan(monthly);
  await change({ plan_id });
  expect(await cancel()).toMatchObject({ plan_id: held.plan_id, plan_starts_at: null, ends_at: paidUntil });
  expect((await attempt({ plan_id })).body.errors).toEqual({ plan_id: expect.stringMatching(/ends before/) });
});

test('a one-off add-on that waits for its invoice is not dropped unseen', async () => {
  const { addon, change, attempt, impact } = await running(monthly, 3);
  await change({ addon_ids: [(await addon({ name: 'Desk phone', charge_type: 'non_recurring' })).id] });
  expect(Object.keys((await attempt({ billing_cycles: 1 })).body.errors)).toEqual(['billing_cycles']);
  expect((await impact()).effects).toMatchObject([{ kind: 'charges_dropped', names: ['Desk phone'] }]);
});
