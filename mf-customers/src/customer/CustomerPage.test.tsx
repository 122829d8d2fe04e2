import { permissionsOfRole } from '@patchbay/shared-api/rules';
import { affected, pageOf, refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { CustomerPage } from './CustomerPage';
import { sampleAddress, sampleCustomer } from './sampleCustomer';

const notes = '/v2/customers/c1/notes';
const lines = ['Front Desk · 101'];

function open(answer, api = {}, options = {}) {
  return renderScreen(<CustomerPage />, {
    route: '/customer/:id',
    url: '/customer/c1',
    api: {
      'GET /v2/customers/c1': answer,
      [`GET ${notes}`]: pageOf([]),
      'GET /v2/customers/c1/addresses': pageOf([]),
      ...api,
    },
    ...options,
    slots: { 'customer.section/v1': ({ customerId }) => <p>Section of {customerId}</p> },
  });
}

test("shows the profile beside other remotes' sections, and makes the customer current", async () => {
  const { currentCustomer } = open({ ...sampleCustomer, default_address: sampleAddress });

  expect(await screen.findByRole('heading', { level: 1, name: 'Grace Hopper' })).toBeVisible();
  expect(screen.getByRole('region', { name: 'Profile' })).toHaveTextContent(
    '1100 Congress Ave STE 4 Austin, TX 78701',
  );
  expect(await screen.findByText('Section of c1')).toBeVisible();
  expect(currentCustomer()).toEqual({ id: 'c1', name: 'Grace Hopper', type: 'personal' });
});

test('names the country of an address abroad', async () => {
  const abroad = { ...sampleAddress, city: 'Berlin', state: null, postal_code: '10115', country: 'DE' };
  open({ ...sampleCustomer, default_address: abroad });
  expect(await screen.findByRole('region', { name: 'Profile' })).toHaveTextContent('Berlin, 10115 Germany');
});

test('says so when there is no such customer', async () => {
  const { currentCustomer } = open(() => refusal(404, 'No such customer.'));

  expect(await screen.findByRole('heading', { name: 'No such customer' })).toBeVisible();
  expect(screen.getByRole('link', { name: 'Go to customers' })).toHaveAttribute('href', '/customers');
  expect(currentCustomer()).toBeNull();
});

test('offers Retry after any other failure', async () => {
  const { user } = open(
    jest.fn().mockReturnValueOnce(refusal(429, 'Too fast.')).mockReturnValue(sampleCustomer),
  );
  await user.click(await screen.findByRole('button', { name: 'Retry' }));
  expect(await screen.findByRole('heading', { name: 'Grace Hopper' })).toBeVisible();
});

test('takes a customer who has been deleted out of the banner', async () => {
  const { currentCustomer } = open(
    () => refusal(404, 'No such customer.'),
    {},
    { currentCustomer: { id: 'c1', name: 'Grace Hopper', type: 'personal' } },
  );
  await waitFor(() => expect(currentCustomer()).toBeNull());
});

test('formats the phone, and notes the visit in Recent', async () => {
  const { callsTo } = open({ ...sampleCustomer, phone: '5125550142' });
  expect(await screen.findByText('(512) 555-0142')).toBeVisible();
  await waitFor(() =>
    expect(callsTo('POST /v2/recent')).toMatchObject([{ body: { kind: 'customer', id: 'c1' } }]),
  );
});

test('asks before a status stops calls, and puts back one that is declined or refused', async () => {
  const suspended = { ...sampleCustomer, status: 'suspended', updated_at: '2025-03-05T12:00:00Z' };
  const update = jest.fn().mockReturnValue(refusal(429, 'Too fast.')).mockReturnValueOnce(suspended);
  const { user } = open(() => (update.mock.calls.length > 0 ? suspended : sampleCustomer), {
    'PUT /v2/customers/c1': update,
    'GET /v2/customers/impact/suspend': affected(['Grace Hopper'], { lines_barred: lines }),
    'GET /v2/customers/impact/disable': affected(['Grace Hopper'], { lines_stopped: lines }),
  });
  const choose = async (status: string, effect: string, answer: string) => {
    await user.selectOptions(await screen.findByLabelText('Status'), status);
    const question = within(await screen.findByRole('alertdialog'));
    await question.findByText(effect);
    expect(question.getByText('Grace Hopper')).toBeInTheDocument();
    await user.click(question.getByRole('button', { name: answer }));
  };
  await choose('Pending', '1 line stops making and receiving calls', 'Cancel');
  expect(screen.getByLabelText('Status')).toHaveValue('enabled');
  await choose('Suspended', '1 line stops making calls', 'Suspend');
  expect(await screen.findByText('✓ saved')).toBeVisible();
  expect(update.mock.calls.map(([{ body }]) => body)).toEqual([
    { status: 'suspended', if_unchanged: { status: 'enabled' } },
  ]);

  await choose('Disabled', '1 line stops making and receiving calls', 'Disable');
  expect(await screen.findByText('Too fast.')).toBeVisible();
  await waitFor(() => expect(screen.getByLabelText('Status')).toHaveValue('suspended'));
  expect(screen.queryByText('✓ saved')).not.toBeInTheDocument();
});

test('an edit warns of what a new address does, and sends only what changed', async () => {
  const { user, callsTo } = open(sampleCustomer, { 'PUT /v2/customers/c1': sampleCustomer });
  await user.click(await screen.findByRole('button', { name: 'Edit Profile' }));
  await user.type(await screen.findByLabelText('Email'), 's');
  expect(screen.getByLabelText('Web Portal Access')).toHaveAccessibleDescription(/voids their password/);
  await user.click(screen.getByRole('button', { name: 'Add label' }));
  await user.type(screen.getByLabelText('Label 1'), 'VIP');
  await user.click(screen.getByRole('button', { name: 'Save' }));

  expect(await screen.findByText('Successfully updated customer profile')).toBeVisible();
  expect(callsTo('PUT /v2/customers/c1')[0].body).toEqual({
    email: 'grace@mail.examples',
    labels: [{ label: 'VIP', color: '#4f46e5' }],
    if_unchanged: { email: 'grace@mail.example', labels: [] },
  });
});

test('Support can edit the profile, but not its address', async () => {
  const { user } = open(sampleCustomer, {}, { user: { permissions: [...permissionsOfRole.support] } });
  await user.click(await screen.findByRole('button', { name: 'Edit Profile' }));
  expect(await screen.findByLabelText('First Name')).toBeEnabled();
  expect(screen.getByLabelText('Email')).toBeDisabled();
});

test('read-only staff can change neither profile nor status', async () => {
  open(sampleCustomer, {}, { user: { read_only: true } });
  expect(await screen.findByLabelText('Status')).toBeDisabled();
  expect(screen.getByRole('button', { name: 'Edit Profile' })).toBeDisabled();
});

test('deletes the customer once its effects are known, and goes to the list', async () => {
  const { user, currentUrl } = open(sampleCustomer, {
    'GET /v2/customers/impact/delete': affected(['Grace Hopper'], { own_phones_removed: ['T54W'] }),
    'DELETE /v2/customers/c1': null,
  });
  await user.click(await screen.findByRole('button', { name: 'Delete' }));
  await screen.findByText('1 phone of their own is removed from the portal');
  await user.click(screen.getByRole('button', { name: 'OK' }));
  await waitFor(() => expect(currentUrl()).toBe('/customers'));
});

test('shows where responders are sent, when that is not the default address', async () => {
  const old = { ...sampleAddress, id: 'a0', street_num: '20', default: false, e911_numbers: 2 };
  open(
    { ...sampleCustomer, default_address: sampleAddress },
    { 'GET /v2/customers/c1/addresses': pageOf([old, sampleAddress]) },
  );
  await screen.findByRole('button', { name: 'Move E-911' });
  expect(screen.getByRole('region', { name: 'Profile' })).toHaveTextContent(
    /E-911 Address20 Congress Ave.*For 2 numbers. It is not the default/,
  );
});

test('adds a note, and shows who wrote it', async () => {
  const stored = [];
  const { user } = open(sampleCustomer, {
    [`GET ${notes}`]: () => pageOf(stored),
    [`POST ${notes}`]: ({ body }) =>
      stored.push({ ...body, id: 'n1', author_name: 'Sam Reyes', created_at: '2026-01-05T12:00:00Z' }),
  });
  await user.click(await screen.findByRole('button', { name: 'Add note' }));
  await user.type(await screen.findByLabelText('Note'), 'Pays late.');
  await user.click(screen.getByRole('button', { name: 'Save' }));
  await screen.findByText(/^Sam Reyes/);
  expect(screen.getByRole('region', { name: 'Staff Notes' })).toHaveTextContent('Pays late.');
});

test("the timeline is the customer's part of the audit trail", async () => {
  const { user, callsTo } = open(sampleCustomer, { 'GET /v2/audit_log': pageOf([]) });
  await user.click(await screen.findByRole('tab', { name: 'Timeline' }));
  await waitFor(() => expect(callsTo('GET /v2/audit_log')[0]?.query.get('customer_id')).toBe('c1'));
});
