import fc from 'fast-check';
import { perMonth, priceInvoice } from './priceInvoice';
import { Schedule } from './Schedule';

const monthly = { interval: 1, interval_unit: 'month', setup_cost: 0 };
const start = new Date('2027-01-31T12:00:00Z');
const plan = (fields) => ({
  id: 'plan',
  name: 'Plan',
  charge_model: 'flat_fee',
  free_quantity: 0,
  ...monthly,
  ...fields,
});
const addon = (fields) => ({
  id: 'addon',
  name: 'Add-on',
  charge_type: 'recurring',
  quantity: 1,
  ...monthly,
  ...fields,
});
const coupon = (fields) => ({
  id: 'coupon',
  name: 'Coupon',
  discount_type: 'discount_percentage' in fields ? 'percentage' : 'fixed_amount',
  apply_on: fields.plan_constraint || fields.addon_constraint ? 'each_specified_item' : 'invoice_amount',
  duration_type: 'forever',
  duration_month: null,
  redeemed_at: start.toISOString(),
  ...fields,
});
const sale = (sold_plan, fields = {}) => ({
  plan_quantity: 1,
  sold_plan: plan(sold_plan),
  sold_addons: [],
  sold_coupons: [],
  ...fields,
});

test('coupons on items go before those on the invoice, in whatever order they were given', () => {
  const sold_coupons = [
    coupon({ discount_amount: 500 }),
    coupon({ discount_percentage: 1, addon_constraint: 'specific', addon_ids: ['addon'] }),
    coupon({ discount_amount: 1000, plan_constraint: 'all' }),
  ];
  const { lines, total } = priceInvoice(
    sale({ price: 20_000 }, { sold_addons: [addon({ price: 2000 })], sold_coupons }),
    'first',
  );
  expect(lines.map(({ amount }) => amount)).toEqual([20_000, 2000, -1000, -20, -500]);
  expect(total).toBe(20_480);
});

test('free units cost nothing, and setup is on the first invoice only', () => {
  const seats = sale(
    { price: 1999, charge_model: 'per_unit', free_quantity: 2, setup_cost: 9900 },
    { plan_quantity: 25, sold_addons: [addon({ price: 450, quantity: 4 })] },
  );
  expect([priceInvoice(seats, 'first').total, priceInvoice(seats, 'renewal').total]).toEqual([
    57_677, 47_777,
  ]);
});

test.each([
  ['a flat fee ignores the quantity', {}, { plan_quantity: 9 }, 1000, 1000],
  ['a quantity of 0 costs nothing', { setup_cost: 900 }, { plan_quantity: 0 }, 0, 0],
  [
    'a one-off add-on is charged once',
    {},
    { sold_addons: [addon({ price: 50, charge_type: 'non_recurring' })] },
    1050,
    1000,
  ],
  [
    'a monthly add-on fills a yearly term',
    { interval_unit: 'year' },
    { sold_addons: [addon({ price: 50 })] },
    1600,
    1600,
  ],
  ['a discount rounds half up', {}, { sold_coupons: [coupon({ discount_percentage: 0.05 })] }, 999, 999],
  [
    'an invoice coupon reduces setup',
    { setup_cost: 900 },
    { sold_coupons: [coupon({ discount_amount: 1500 })] },
    400,
    0,
  ],
  [
    'an item coupon leaves setup alone',
    { setup_cost: 900 },
    { sold_coupons: [coupon({ discount_amount: 1500, plan_constraint: 'all' })] },
    900,
    0,
  ],
])('%s', (_, planFields, fields, first, renewal) => {
  const sold = sale({ price: 1000, ...planFields }, fields);
  expect([priceInvoice(sold, 'first').total, priceInvoice(sold, 'renewal').total]).toEqual([first, renewal]);
});

test.each([
  [1200, 1, 'week', 5200],
  [1200, 3, 'month', 400],
  [19_990, 1, 'year', 1666],
])('%i cents every %i %s is %i a month', (amount, interval, interval_unit, expected) => {
  expect(perMonth(amount, { interval, interval_unit })).toBe(expected);
});

test('whole cents add up to a total that is never negative', () => {
  const cents = fc.oneof(fc.nat(5000), fc.nat(100_000_000));
  const period = {
    interval: fc.integer({ min: 1, max: 12 }),
    interval_unit: fc.constantFrom('week', 'month', 'year'),
  };
  const priced = { ...period, price: cents, setup_cost: cents };
  const constraint = fc.constantFrom(undefined, 'all');
  const reach = { plan_constraint: constraint, addon_constraint: constraint };
  const coupons = fc.oneof(
    fc.record({ ...reach, discount_amount: cents }),
    fc.record({ ...reach, discount_percentage: fc.nat(10_000).map((points) => points / 100) }),
  );
  const sales = fc.record({
    plan_quantity: fc.nat(9999),
    sold_plan: fc
      .record({ ...priced, charge_model: fc.constantFrom('flat_fee', 'per_unit'), free_quantity: fc.nat(50) })
      .map(plan),
    sold_addons: fc.array(
      fc
        .record({
          ...priced,
          quantity: fc.nat(99),
          charge_type: fc.constantFrom('recurring', 'non_recurring'),
        })
        .map(addon),
      { maxLength: 4 },
    ),
    sold_coupons: fc.array(coupons.map(coupon), { maxLength: 5 }),
  });
  const property = fc.property(sales, fc.constantFrom('first', 'renewal'), (sold, which) => {
    const { lines, total } = priceInvoice(sold, which);
    expect(
      lines.every(
        ({ kind, amount }) =>
          Number.isSafeInteger(amount) && (kind === 'discount' ? amount <= 0 : amount >= 0),
      ),
    ).toBe(true);
    expect(lines.reduce((sum, { amount }) => sum + amount, 0)).toBe(total);
    expect(total).toBeGreaterThanOrEqual(0);
  });
  fc.assert(property, { seed: 20_480, numRuns: 500 });
});

test('a term that starts on the 31st renews on the last day of a shorter month', () => {
  const schedule = new Schedule(sale({ price: 1000 }), start);
  expect([1, 2, 13].map((term) => schedule.startOf(term).toISOString().slice(0, 10))).toEqual([
    '2027-02-28',
    '2027-03-31',
    '2028-02-29',
  ]);
});

test('each coupon lasts for its duration, from the first invoice after it was redeemed', () => {
  const sold_coupons = [
    coupon({ discount_amount: 1 }),
    coupon({ discount_amount: 10, duration_type: 'one_time', redeemed_at: '2027-02-10T00:00:00Z' }),
    coupon({ discount_amount: 100, duration_type: 'limited_period', duration_month: 3 }),
  ];
  const schedule = new Schedule(sale({ price: 1000 }, { sold_coupons }), start);
  expect([0, 1, 2, 3].map((term) => schedule.invoiceOf(term).total)).toEqual([899, 889, 899, 999]);
  expect(schedule.monthly()).toEqual({ amounts: [899, 999], steps: [new Date('2027-04-30T12:00:00Z')] });
});

test('a change of plan keeps the day of the month, and brings back no coupon that was spent', () => {
  const sold_coupons = [coupon({ discount_amount: 10, duration_type: 'one_time' })];
  const earlier = [{ sold_plan: plan({ price: 1000 }), billing_cycles: null, terms: 1 }];
  const schedule = new Schedule(sale({ price: 2700, interval: 3 }, { sold_coupons }), start, earlier);
  expect(
    [0, 1, 2].map((term) => [
      schedule.startOf(term).toISOString().slice(0, 10),
      schedule.invoiceOf(term).total,
    ]),
  ).toEqual([
    ['2027-01-31', 990],
    ['2027-02-28', 2700],
    ['2027-05-31', 2700],
  ]);
});
