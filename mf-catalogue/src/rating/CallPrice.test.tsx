import { renderScreen } from '@patchbay/shared-platform/testing';
import { screen } from '@testing-library/react';
import { CallPrice } from './CallPrice';

const charge = {
  id: 'leg',
  meter: 'international',
  number: '33199001234',
  currency: 'USD',
  quantity: 46,
  billed_seconds: 55,
  included_seconds: 0,
  first_increment: 45,
  next_increment: 10,
  prefix: '33',
  rate: '0.02',
  connect_fee: '0.05',
  amount: '0.068333',
};

const show = (changes = {}) =>
  renderScreen(<CallPrice callId="call" />, {
    api: { 'GET /v2/call_logs/call/charges': { data: [{ ...charge, ...changes }] } },
  });

test('a price is shown to the fraction of a cent, with its reasons', async () => {
  show();
  expect(await screen.findByText('$0.068333')).toBeVisible();
  expect(screen.getAllByRole('definition').map(({ textContent }) => textContent)).toEqual([
    '+33',
    '$0.02',
    '55 s for 46 s, in increments of 45/10',
    '$0.05',
  ]);
});

test('a call without a rate says so, and shows no price', async () => {
  show({ amount: null, rate: null, connect_fee: null, prefix: null });
  expect(await screen.findByText('No rate yet')).toBeVisible();
  expect(screen.queryByText(/\$/)).toBeNull();
});
