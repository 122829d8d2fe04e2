import { refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { screen } from '@testing-library/react';
import { CustomerPage } from './CustomerPage';
import { sampleAddress, sampleCustomer } from './sampleCustomer';

function open(answer) {
  return renderScreen(<CustomerPage />, {
    route: '/customer/:id',
    url: '/customer/c1',
    api: { 'GET /v2/customers/c1': answer },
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
