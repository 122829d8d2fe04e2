import { pageOf, refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { screen } from '@testing-library/react';
import { useState } from 'react';
import { sampleCustomer } from '../customer/sampleCustomer';
import { CustomerPicker } from './CustomerPicker';

function Host() {
  const [customerId, setCustomerId] = useState<string | null>(null);
  return (
    <>
      <CustomerPicker customerId={customerId} onChange={setCustomerId} />
      <p>Has {customerId ?? 'nobody'}</p>
    </>
  );
}

const open = (answer) => renderScreen(<Host />, { api: { 'GET /v2/customers': answer } });

test('suggests at once, shows the choice, and drops it on typing', async () => {
  const { user, callsTo } = open(({ query }) => pageOf(query.has('q') ? [] : [sampleCustomer]));
  await user.click(await screen.findByRole('option', { name: /Grace Hopper/ }));
  expect(String(callsTo('GET /v2/customers')[0].query)).toBe('limit=1000&sort=first_name');
  expect(screen.getByText('Has c1')).toBeVisible();
  expect(screen.getByRole('combobox', { name: 'Customer' })).toHaveValue('Grace Hopper');

  await user.type(screen.getByRole('combobox'), 's');
  expect(screen.getByText('Has nobody')).toBeVisible();
  expect(await screen.findByText('No customers matching Grace Hoppers were found.')).toBeVisible();
});

test('offers Retry, and says when the list is cut', async () => {
  const { user } = open(
    jest
      .fn()
      .mockReturnValueOnce(refusal(429, 'Too fast.'))
      .mockReturnValue(pageOf([sampleCustomer], 1200)),
  );
  await user.click(await screen.findByRole('button', { name: 'Retry' }));
  expect(await screen.findByText(/Showing 1,000 of 1,200/)).toBeVisible();
});

test('in a longer form, waits for two characters', async () => {
  const { user, callsTo } = renderScreen(
    <CustomerPicker customerId={null} onChange={jest.fn()} waitsForText />,
    {
      api: { 'GET /v2/customers': () => pageOf([sampleCustomer]) },
    },
  );
  expect(await screen.findByText('Type at least two characters.')).toBeVisible();
  await user.type(screen.getByRole('combobox'), 'Gr');
  await screen.findByRole('option', { name: /Grace Hopper/ });
  expect(callsTo('GET /v2/customers').map(({ query }) => query.get('q'))).toEqual(['Gr']);
});
