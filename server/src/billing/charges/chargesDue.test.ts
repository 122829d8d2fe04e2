import { chargesDue } from './chargesDue';

const monthly = { interval: 1, interval_unit: 'month', setup_cost: 0 };
const seat = {
  ...monthly,
  id: 'seat',
  name: 'Seat',
  price: 1000,
  charge_model: 'per_unit',
  free_quantity: 0,
};
const phone = {
  ...monthly,
  id: 'phone',
  name: 'Phone',
  price: 600,
  quantity: 1,
  type: 'device_rental',
  charge_type: 'recurring',
};
const coupon = (fields) => ({
  id: 'offer',
  name: 'Offer',
  apply_on: 'invoice_amount',
  duration_type: 'forever',
  duration_month: null,
  redeemed_at: '2026-04-01T00:00:00Z',
  ...fields,
});
const tenth = coupon({ discount_type: 'percentage', discount_percentage: 10 });
const day = (date: string) => new Date(`2026-${date}T00:00:00Z`);

/** A seat from 1 April, with what it had at first, and what changed on each date. */
function charges(first: object, changes: Record<string, object> = {}, span = {}) {
  const drafts = [
    {
      ...{ plan_quantity: 1, sold_plan: seat, sold_addons: [], sold_coupons: [], earlier_plans: [] },
      ...{ starts_at: day('04-01'), trial_end: null, cancelled_at: null, billing_cycles: null, ...first },
    },
  ];
  for (const change of Object.values(changes)) drafts.push({ ...drafts.at(-1), ...change });
  const dates = Object.keys(changes).map(day);
  const versions = drafts.map((draft, index) => ({ draft, replaced_at: dates[index] ?? null }));
  return chargesDue(versions, {
    billingStart: day('01-01'),
    from: day('01-01'),
    until: day('05-01'),
    ...span,
  });
}
const brief = (...args: Parameters<typeof charges>) =>
  charges(...args)
    .map(({ kind, amount }) => `${kind} ${amount}`)
    .join(', ');

test.each([
  ['terms are charged as they begin', {}, {}, 'plan 1000, plan 1000'],
  [
    '$10 to $20 halfway costs 5 more',
    {},
    { '04-16': { plan_quantity: 2 } },
    'plan 1000, proration -500, proration 1000, plan 2000',
  ],
  [
    'a change as a term begins is not prorated',
    {},
    { '05-01': { plan_quantity: 2 } },
    'plan 1000, plan 2000',
  ],
  [
    'a change during the trial is not prorated',
    { trial_end: day('05-01') },
    { '04-16': { plan_quantity: 2 } },
    'plan 2000',
  ],
  ['a change of no price adds no line', {}, { '04-16': { billing_cycles: 5 } }, 'plan 1000, plan 1000'],
  ['the last cycle ends it', { billing_cycles: 1 }, {}, 'plan 1000'],
  [
    'cancelling now credits the rest',
    {},
    { '04-16': { cancelled_at: day('04-16') } },
    'plan 1000, proration -500',
  ],
  [
    'cancelling at the end of the term does not',
    {},
    { '04-16': { cancelled_at: day('05-01') } },
    'plan 1000',
  ],
  [
    'one that ends in its trial owes nothing',
    { trial_end: day('05-01'), sold_plan: { ...seat, setup_cost: 900 } },
    { '04-16': { cancelled_at: day('04-16') } },
    '',
  ],
  [
    'an add-on is prorated, and its setup waits for the next term',
    {},
    { '04-16': { sold_addons: [{ ...phone, setup_cost: 50, purchases: [{ term: 1, quantity: 1 }] }] } },
    'plan 1000, proration 300, plan 1000, addon 600, setup 50',
  ],
  [
    'a percentage follows the change',
    { sold_coupons: [tenth] },
    { '04-16': { plan_quantity: 2 } },
    'plan 1000, discount -100, proration -500, discount 50, proration 1000, discount -100, plan 2000, discount -200',
  ],
  [
    'no more is credited than was paid',
    { sold_coupons: [coupon({ discount_type: 'fixed_amount', discount_amount: 800 })] },
    { '04-16': { cancelled_at: day('04-16') } },
    'plan 1000, discount -800, proration -500, discount 400',
  ],
  [
    'a new coupon waits for the next term',
    {},
    { '04-16': { sold_coupons: [{ ...tenth, redeemed_at: '2026-04-16T00:00:00Z' }] } },
    'plan 1000, plan 1000, discount -100',
  ],
])('%s', (_, first, changes, expected) => {
  expect(brief(first, changes)).toBe(expected);
});

test('spans that meet give each charge once, under a key of its own', () => {
  const history = [{}, { '04-11': { plan_quantity: 3 }, '04-16': { plan_quantity: 2 } }] as const;
  const whole = charges(...history);
  const parts = [
    ...charges(...history, { until: day('04-16') }),
    ...charges(...history, { from: new Date(day('04-16').getTime() + 1) }),
  ];
  expect(parts).toEqual(whole);
  expect(new Set(whole.map(({ key }) => key)).size).toBe(6);
});

test('a discount lessens the tax of each kind of charge that it reduces', () => {
  expect(
    charges({ sold_addons: [phone], sold_coupons: [tenth] })
      .slice(0, 3)
      .map(({ tax_bases }) => tax_bases),
  ).toEqual([{ service: 1000 }, { equipment: 600 }, { service: -100, equipment: -60 }]);
});

test.each([
  ['what is added is charged', { '04-16': { plan_quantity: 3 } }, 'proration -1000, proration 1500'],
  ['what was paid elsewhere is not credited', { '04-16': { cancelled_at: day('04-16') } }, ''],
  [
    'only what was added is credited',
    { '04-16': { plan_quantity: 3 }, '04-28': { plan_quantity: 1 } },
    'proration -1000, proration 1500, proration -300, proration 200',
  ],
])('in a term that began before billing did, %s', (_, changes, expected) => {
  const span = { billingStart: day('04-10'), from: day('04-10'), until: day('04-30') };
  expect(brief({ plan_quantity: 2 }, changes, span)).toBe(expected);
});

test('one that is cancelled in its trial, and restored after it, pays for its set-up', () => {
  const sold_plan = { ...seat, setup_cost: 2500 };
  const changes = { '03-20': { cancelled_at: day('03-20') }, '04-16': { cancelled_at: null } };
  expect(brief({ sold_plan, starts_at: day('03-01'), trial_end: day('04-01') }, changes)).toBe(
    'proration 500, setup 2500, plan 1000',
  );
});
