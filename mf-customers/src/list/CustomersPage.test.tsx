import { affected, pageOf, partnerSettings, refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { sampleCustomer } from '../customer/sampleCustomer';
import { CustomersPage } from './CustomersPage';

const alan = { ...sampleCustomer, id: 'c2', display_name: 'Alan Turing' };
const both = ['Alan Turing', 'Grace Hopper'];

async function press(user, name: string, scope = screen) {
  const button = await scope.findByRole('button', { name });
  await waitFor(() => expect(button).toBeEnabled());
  await user.click(button);
}

function open(api = {}, options = {}) {
  return renderScreen(<CustomersPage />, {
    route: '/customers',
    url: '/customers?stats=off',
    api: {
      'GET /v2/customers': pageOf([sampleCustomer, alan]),
      'GET /v2/customers/impact/disable': affected(both, { lines_stopped: ['Front Desk · 101'] }),
      'GET /v2/customers/impact/delete': affected(both, { numbers_aged: ['(512) 555-0100'] }),
      ...api,
    },
    currentCustomer: { id: 'c1', name: 'Grace Hopper', type: 'personal' },
    ...options,
  });
}

async function selectAll(api, options?) {
  const page = open(api, options);
  await screen.findByText('Alan Turing');
  await page.user.click(screen.getByLabelText('Select all rows on this page'));
  return page;
}

test.each([
  ['Enable portal', 'Yes', { portal_access: true }, 'Portal access enabled for selected customer(s)'],
  ['Disable', 'Disable', { status: 'disabled' }, 'Customer(s) disabled'],
])('%s asks, then changes each customer', async (action, consent, body, toast) => {
  const { user, callsTo } = await selectAll({ 'PUT /v2/customers/c1': {}, 'PUT /v2/customers/c2': {} });
  await press(user, action);
  const question = within(await screen.findByRole('alertdialog'));
  expect(callsTo('PUT /v2/customers/c1')).toEqual([]);
  await press(user, consent, question);
  expect(await screen.findByText(toast)).toBeVisible();
  expect(['c1', 'c2'].flatMap((id) => callsTo(`PUT /v2/customers/${id}`))).toMatchObject([
    { body },
    { body },
  ]);
});

test('re-sending the welcome names those who were skipped', async () => {
  const { user } = await selectAll({
    'POST /v2/customers/c1/welcome_email': null,
    'POST /v2/customers/c2/welcome_email': () => refusal(409, 'No portal access.'),
  });
  await press(user, 'Re-send welcome email');
  expect(await screen.findByText('Alan Turing: No portal access.')).toBeVisible();
});

test('deleting lists its effects, and clears the banner', async () => {
  const { user, currentCustomer } = await selectAll({
    'DELETE /v2/customers/c1': null,
    'DELETE /v2/customers/c2': null,
  });
  await press(user, 'Delete');
  await screen.findByText('(512) 555-0100');
  expect(screen.getByRole('alertdialog', { name: 'Confirm Deletion' })).toHaveTextContent(
    /Please confirm 2 customer account\(s\) will be deleted\..*Alan Turing, Grace Hopper.*ages for 45 days/,
  );
  await press(user, 'OK');
  expect(await screen.findByText('Customer(s) removed successfully')).toBeVisible();
  expect(currentCustomer()).toBeNull();
});

test('the banner stays when it is only another customer that was deleted', async () => {
  const { user, currentCustomer } = await selectAll({
    'DELETE /v2/customers/c1': () => refusal(429, 'Too fast.'),
    'DELETE /v2/customers/c2': null,
  });
  await press(user, 'Delete');
  await press(user, 'OK');
  expect(await screen.findByText('Grace Hopper: Too fast.')).toBeVisible();
  expect(currentCustomer()?.id).toBe('c1');
});

test('an address that is taken shows beside its field, and saving without access goes on', async () => {
  const { user, currentUrl } = open({
    'GET /v2/partner/settings': partnerSettings,
    'POST /v2/customers': ({ body }) =>
      body.portal_access ? refusal(409, 'Taken.', { email: 'Taken.' }) : alan,
  });
  await press(user, 'Add New');
  await user.type(await screen.findByLabelText('First Name'), 'A');
  await user.type(screen.getByLabelText('Last Name'), 'T');
  await user.type(screen.getByLabelText('Email'), 'a@t.example');
  await press(user, 'Save');
  await waitFor(() => expect(screen.getByLabelText('Email')).toHaveAccessibleDescription('Taken.'));

  await user.click(screen.getByLabelText('Web Portal Access'));
  await press(user, 'Save');
  await waitFor(() => expect(currentUrl()).toBe('/customer/c2'));
});

test('read-only staff can look up tax, and change nothing', async () => {
  await selectAll({}, { user: { read_only: true } });
  for (const name of [
    'Add New',
    'Wizard Mode',
    'Enable portal',
    'Re-send welcome email',
    'Disable',
    'Delete',
  ]) {
    expect(screen.getByRole('button', { name })).toBeDisabled();
  }
  expect(screen.getByRole('button', { name: 'Tax Rate Lookup' })).toBeEnabled();
});

test.each([
  [{ subscribed: true, balance: 1999 }, '$19.99'],
  [{ subscribed: false, balance: 0, upcoming_balance: 1999 }, '$19.99 upcoming'],
  [{ subscribed: false, balance: 0 }, 'No subscription'],
])('the Monthly Charge of %j reads %s', async (billing, name) => {
  open({ 'GET /v2/customers': pageOf([{ ...sampleCustomer, ...billing }]) });
  expect(await screen.findByRole('cell', { name })).toBeInTheDocument();
});

test('a new customer is warned of another with the same e-mail address', async () => {
  const { user } = open({
    'GET /v2/partner/settings': partnerSettings,
    'GET /v2/customers': ({ query }) => pageOf(query.get('email') === 'is:alan@mail.example' ? [alan] : []),
  });
  await press(user, 'Add New');
  await user.click(await screen.findByLabelText('Email'));
  await user.paste('alan@mail.example');
  expect(await screen.findByText(/Another customer has this e-mail address/)).toHaveTextContent(
    'Alan Turing',
  );
});
