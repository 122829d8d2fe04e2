import { pageOf, renderScreen } from '@patchbay/shared-platform/testing';
import { screen } from '@testing-library/react';
import { PlansPage } from './PlansPage';

const plan = {
  id: 'plan',
  name: 'Home',
  price: 1999,
  currency: 'USD',
  charge_model: 'flat_fee',
  interval: 1,
  interval_unit: 'month',
  status: 'active',
};

const renderPlans = (plans, url = '/plans') =>
  renderScreen(<PlansPage />, { url, api: { 'GET /v2/plans': pageOf(plans) } });

test.each([
  [{}, ['Home', '$19.99', 'Monthly', 'Active']],
  [{ charge_model: 'per_unit', interval: 3 }, ['Home', '$19.99/unit', 'Every 3 months', 'Active']],
  [
    { currency: 'CAD', interval_unit: 'year', status: 'archived' },
    ['Home', 'CA$19.99', 'Yearly', 'Archived'],
  ],
])('a plan with %j reads %j', async (changes, cells) => {
  renderPlans([{ ...plan, ...changes }]);
  await screen.findByText('Home');
  expect(screen.getAllByRole('cell').map((cell) => cell.textContent)).toEqual([...cells, '']);
});

test('a quick filter asks for its status, and says when there are none', async () => {
  const { callsTo } = renderPlans([], '/plans/archived');
  await screen.findByText('No plans here yet');
  expect(screen.getByRole('heading', { name: 'Service Plans' })).toBeVisible();
  expect(callsTo('GET /v2/plans')[0].query.get('status')).toBe('archived');
});

test("read-only staff can read a plan's terms", async () => {
  const { user } = renderScreen(<PlansPage />, {
    url: '/plans',
    api: { 'GET /v2/plans': pageOf([{ ...plan, setup_cost: 9900 }]) },
    user: { read_only: true },
  });
  await user.click(await screen.findByRole('button', { name: 'Actions for Home' }));
  await user.click(await screen.findByRole('menuitem', { name: 'View terms' }));
  const setup = await screen.findByLabelText('Setup Cost');
  expect(setup).toHaveValue('99.00');
  expect(setup).toBeDisabled();
});
