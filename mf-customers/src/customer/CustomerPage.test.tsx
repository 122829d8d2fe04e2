import { refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { screen, waitFor } from '@testing-library/react';
import { CustomerPage } from './CustomerPage';
import { sampleAddress, sampleCustomer } from './sampleCustomer';

function open(answer, api = {}, options = {}) {
  return renderScreen(<CustomerPage />, {
    route: '/customer/:id',
    url: '/customer/c1',
    api: { 'GET /v2/customers/c1': answer, ...api },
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

test('saves a status at once, and puts back one that is refused', async () => {
  const suspended = { ...sampleCustomer, status: 'suspended', updated_at: '2025-03-05T12:00:00Z' };
  const update = jest.fn().mockReturnValue(refusal(429, 'Too fast.')).mockReturnValueOnce(suspended);
  const { user } = open(() => (update.mock.calls.length > 0 ? suspended : sampleCustomer), {
    'PUT /v2/customers/c1': update,
  });
  await user.selectOptions(await screen.findByLabelText('Status'), 'Suspended');
  expect(await screen.findByText('✓ saved')).toBeVisible();
  expect(update.mock.calls[0][0].body).toEqual({ status: 'suspended' });

  await user.selectOptions(screen.getByLabelText('Status'), 'Disabled');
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
  });
});

test('read-only staff can change neither profile nor status', async () => {
  open(sampleCustomer, {}, { user: { read_only: true } });
  expect(await screen.findByLabelText('Status')).toBeDisabled();
  expect(screen.getByRole('button', { name: 'Edit Profile' })).toBeDisabled();
});
