import { pageOf, renderScreen } from '@patchbay/shared-platform/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { NewSubscriptionPage } from './NewSubscriptionPage';
import { SubscriptionDialog } from './SubscriptionDialog';

const monthly = { interval: 1, interval_unit: 'month' };
const invoice = { date: '2027-01-01T00:00:00.000Z', lines: [], total: 0 };
const api = {
  'GET /v2/customers/ada': { id: 'ada', currency: 'USD' },
  'GET /v2/plans': pageOf([{ id: 'home', name: 'Home', price: 1999, trial_period: 14, ...monthly }]),
  'GET /v2/addons': pageOf([
    { id: 'phone', name: 'Phone', type: 'device_rental', usage: 'quantity', price: 450, ...monthly },
  ]),
  'GET /v2/coupons': pageOf([]),
  'POST /v2/subscriptions/estimate': { currency: 'USD', first_invoice: invoice, renewal: invoice },
  'POST /v2/subscriptions': { id: 'sold' },
};
const openDialog = () => renderScreen(<SubscriptionDialog customerId="ada" onClose={() => {}} />, { api });

test("an add-on's own quantity is checked, and sent with a removed trial", async () => {
  const { callsTo } = openDialog();
  await userEvent.selectOptions(await screen.findByLabelText('Base Plan'), 'home');
  await userEvent.click(await screen.findByLabelText(/^Phone/));
  await userEvent.click(screen.getByLabelText('Remove'));
  const quantity = screen.getByLabelText('Quantity of Phone');
  await userEvent.type(quantity, 'x');
  await userEvent.click(screen.getByRole('button', { name: 'Save' }));
  await screen.findByText('Enter a whole number from 0 to 9,999.');

  await userEvent.type(quantity, '{Backspace}2');
  await userEvent.click(screen.getByRole('button', { name: 'Save' }));
  await screen.findByText('Subscription saved');
  expect(callsTo('POST /v2/subscriptions').map(({ body }) => body)).toMatchObject([
    {
      customer_id: 'ada',
      plan_id: 'home',
      addons_custom: { phone: { quantity: 12, price: 450 } },
      trial_period: 0,
    },
  ]);
});

test('a category without add-ons says so', async () => {
  openDialog();
  await userEvent.selectOptions(await screen.findByLabelText('Category'), 'Other');
  expect(screen.getByText('No matching add-ons in selected category')).toBeVisible();
});

test('with subscriptions switched off, a notice replaces the form', async () => {
  renderScreen(<NewSubscriptionPage />, { api: { 'GET /v2/subscriptions/settings': { enabled: false } } });
  await screen.findByText(/not configured to manage subscriptions/);
  expect(screen.queryByRole('button', { name: 'Save' })).toBeNull();
});

describe('a change', () => {
  const update = 'PUT /v2/subscriptions/s1';
  const held = {
    id: 's1',
    status: 'active',
    plan_id: 'old',
    plan_quantity: 5,
    billing_cycles: 12,
    trial_end: null,
    sold_plan: { id: 'old', name: 'Old', price: 999, ...monthly },
    sold_addons: [],
    sold_coupons: [],
    coupon_ids: [],
  };
  async function save(edit: () => Promise<void>) {
    const { callsTo } = renderScreen(<SubscriptionDialog customerId="ada" held={held} onClose={() => {}} />, {
      api: { ...api, [update]: held },
    });
    await userEvent.selectOptions(await screen.findByLabelText('Base Plan'), 'home');
    await edit();
    await userEvent.click(screen.getByRole('button', { name: 'Save' }));
    await screen.findAllByText('Subscription saved');
    return callsTo(update)[0].body;
  }

  test("of plan takes the new plan's cycles, and leaves the seats alone", async () => {
    expect(await save(async () => {})).toEqual({
      plan_id: 'home',
      billing_cycles: null,
      if_unchanged: { plan_id: 'old', billing_cycles: 12 },
    });
  });

  test('of plan keeps cycles that are typed again', async () => {
    expect(await save(() => userEvent.type(screen.getByLabelText('Billing Cycles'), '12'))).toMatchObject({
      billing_cycles: 12,
    });
  });
});
