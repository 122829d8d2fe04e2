import { configureTransport } from '@patchbay/shared-api/transport';
import { pageOf, refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { act, screen, waitFor, within } from '@testing-library/react';
import { offer, phoneNumber } from '../testing/numbers';
import { BuyNumbersPage } from './BuyNumbersPage';

const success = 'Successfully purchased phone number(s)';

function show(api = {}, options = {}) {
  const view = renderScreen(<BuyNumbersPage />, {
    url: '/add-number',
    api: {
      'GET /v2/number_inventory': { ...pageOf([offer('0100'), offer('0101')]), simulated: true },
      'POST /v2/phone_numbers': phoneNumber('0100'),
      ...api,
    },
    ...options,
  });
  const buyAll = async (answer: string, count = 2) => {
    await screen.findByText('(512) 555-0100');
    await view.user.click(screen.getByLabelText('Select all rows on this page'));
    await view.user.click(screen.getByRole('button', { name: 'Buy' }));
    const question = await screen.findByRole('alertdialog');
    expect(question).toHaveTextContent(`Buy ${count} phone numbers?`);
    await view.user.click(within(question).getByRole('button', { name: answer }));
  };
  return { ...view, buyAll };
}

it('keeps the search in the address, and follows Back', async () => {
  const { user, currentUrl, callsTo, router } = show();
  expect(screen.getByLabelText('Exchange Code')).toBeDisabled();
  await user.type(screen.getByLabelText('Area Code'), '5x129');
  await user.type(screen.getByLabelText('Exchange Code'), '555{Enter}');
  await waitFor(() => expect(currentUrl()).toBe('/add-number?area_code=512&exchange=555'));
  await waitFor(() => expect(callsTo('GET /v2/number_inventory').at(-1)?.query.get('area_code')).toBe('512'));

  await act(() => router.navigate(-1));
  await waitFor(() => expect(screen.getByLabelText('Area Code')).toHaveValue(''));
});

it('searches by state only in the US and Canada', async () => {
  const { user } = show();
  await user.selectOptions(screen.getByLabelText('State'), 'TX');
  await user.selectOptions(screen.getByLabelText('Country'), 'GB');
  expect(screen.getByLabelText('State')).toBeDisabled();
  expect(screen.getByLabelText('State')).toHaveValue('');
});

it('buys each selected number once the count is confirmed', async () => {
  const { buyAll, callsTo } = show();
  await buyAll('Buy');
  await screen.findByText(success);
  expect(callsTo('POST /v2/phone_numbers').map(({ body }) => body)).toEqual([
    { phone_number: '15125550100' },
    { phone_number: '15125550101' },
  ]);
});

it('buys nothing when the question is declined', async () => {
  const { buyAll, callsTo } = show();
  await buyAll('Cancel');
  expect(callsTo('POST /v2/phone_numbers')).toEqual([]);
});

it('shows what became of each number, follows a pending one, and claims no success', async () => {
  let pending = phoneNumber('0102', { status: 'pending' });
  const { buyAll } = show({
    'GET /v2/number_inventory': pageOf(['0100', '0101', '0102'].map(offer)),
    'POST /v2/phone_numbers': jest
      .fn()
      .mockReturnValueOnce(phoneNumber('0100'))
      .mockReturnValueOnce(refusal(409, 'The account is out of credit.'))
      .mockReturnValueOnce(pending),
    'GET /v2/phone_numbers/0102': () => pending,
  });
  await buyAll('Buy', 3);
  const order = within(await screen.findByRole('table', { name: 'Your order' }));
  expect(order.getByRole('row', { name: /0100/ })).toHaveTextContent('In inventory');
  expect(order.getByRole('row', { name: /0101/ })).toHaveTextContent(/Failed.*out of credit/);
  expect(order.getByRole('row', { name: /0102/ })).toHaveTextContent('Pending');
  expect(screen.queryByText(success)).not.toBeInTheDocument();

  pending = phoneNumber('0102');
  await order.findByRole('row', { name: /0102.*In inventory/ }, { timeout: 5000 });
}, 15_000);

it('finds a number that was bought although every answer was lost', async () => {
  configureTransport({ token: () => 'signed in' });
  const { buyAll } = show({
    'POST /v2/phone_numbers': () => Promise.reject(new TypeError('Failed to fetch')),
    'GET /v2/phone_numbers': pageOf([phoneNumber('0100')]),
  });
  await buyAll('Buy');
  await screen.findByRole('row', { name: /0100.*In inventory/ }, { timeout: 5000 });
  expect(screen.queryByText('Failed')).not.toBeInTheDocument();
}, 15_000);

it("gives the carrier's reason for a refusal that comes later", async () => {
  const { buyAll } = show({
    'POST /v2/phone_numbers': phoneNumber('0100', { status: 'pending' }),
    'GET /v2/phone_numbers/0100': phoneNumber('0100', {
      status: 'deleted',
      order_error: 'Its order failed.',
    }),
  });
  await buyAll('Buy');
  await screen.findByRole('row', { name: /0100.*Failed.*Its order failed/ });
});

it('says when the carrier cannot search by LATA', async () => {
  show({ 'GET /v2/number_inventory': { ...pageOf([offer('0100')]), unsupported_filters: ['lata'] } });
  await screen.findByText(/cannot search by LATA/);
  expect(screen.getByLabelText('LATA')).toBeDisabled();
});

it('suggests rate centers by state or by name, and says when there are none', async () => {
  const { user, callsTo } = show({
    'GET /v2/lookup/rate_centers/state': pageOf([{ name: 'EL PASO', state: 'TX' }]),
    'GET /v2/lookup/rate_centers/name': pageOf([]),
  });
  const field = screen.getByLabelText('Ratecenter');
  await user.type(field, 'zz');
  await screen.findByText('No rate centers were found.');
  expect(callsTo('GET /v2/lookup/rate_centers/name').map(({ query }) => query.get('q'))).toEqual(['zz']);

  await user.clear(field);
  await user.selectOptions(screen.getByLabelText('State'), 'TX');
  await user.click(field);
  await user.click(await screen.findByRole('option', { name: /EL PASO/ }));
  expect(field).toHaveValue('EL PASO');
});

it('lets read-only staff see the simulated offer, but not buy', async () => {
  const { user } = show({}, { user: { read_only: true } });
  await user.click(await screen.findByLabelText('Select (512) 555-0100'));
  expect(screen.getByText(/carrier is simulated/)).toBeInTheDocument();
  expect(screen.getByRole('button', { name: 'Buy' })).toBeDisabled();
});

it('says when a real carrier has nothing that matches', async () => {
  show({ 'GET /v2/number_inventory': { ...pageOf([]), simulated: false } });
  await screen.findByText('No numbers matching your search criteria found');
  expect(screen.queryByText(/simulated/)).not.toBeInTheDocument();
});

it('says when no carrier is configured', async () => {
  show({ 'GET /v2/number_inventory': () => refusal(503, 'A carrier is not configured.') });
  expect(await screen.findByRole('alert', {}, { timeout: 4000 })).toHaveTextContent(
    /No carrier is available.*A carrier is not configured/,
  );
  expect(screen.getByRole('link', { name: 'Set up a carrier' })).toHaveAttribute(
    'href',
    '/partner/settings?tab=carrier',
  );
});
