import { pageOf, renderScreen } from '@patchbay/shared-platform/testing';
import { screen } from '@testing-library/react';
import { phoneNumber } from '../testing/numbers';
import { NumbersPage } from './NumbersPage';

function show(url: string, rows: object[]) {
  const stats = {
    total_in_inventory: 1,
    total_local_numbers: 2,
    total_tf_numbers: 3,
    total_intl_numbers: 4,
    total_lacking_e911: 5,
    pending_port_orders: 6,
  };
  return renderScreen(<NumbersPage />, {
    url,
    api: { 'GET /v2/phone_numbers': pageOf(rows), 'GET /v2/phone_numbers/stats': stats },
  });
}

it('shows how each number is used, or why it cannot be', async () => {
  show('/numbers', [
    phoneNumber('0100', { status: 'enabled', usage: 'primary_number' }),
    phoneNumber('0101', { is_aging: true, aging_until: '2026-04-15T12:00:00Z' }),
    phoneNumber('0102', { status: 'pending' }),
  ]);
  expect(await screen.findByRole('row', { name: /0100/ })).toHaveTextContent(/Austin, TX.*Primary/);
  expect(screen.getByRole('row', { name: /0101/ })).toHaveTextContent('Aging until 04/15/26');
  expect(screen.getByRole('row', { name: /0102/ })).toHaveTextContent('Pending');
});

it.each([
  ['active', 'status', 'enabled'],
  ['inventory', 'status', 'reseller_inventory'],
  ['inactive', 'status', 'in:disabled,ported_out,deleted'],
  ['ported_in', 'ported_in', 'true'],
  ['no_e911', 'lacks_e911', 'true'],
  ['tollfree', 'type', 'tollfree'],
])('asks for %s numbers by %s', async (filter, field, value) => {
  const { callsTo } = show(`/numbers/${filter}`, []);
  await screen.findByText('No numbers found.');
  expect(callsTo('GET /v2/phone_numbers')[0]?.query.get(field)).toBe(value);
});

it('uses the shared text when a search finds nothing', async () => {
  show('/numbers?q=waco', []);
  expect(await screen.findByText('No results found matching your search criteria.')).toBeInTheDocument();
});

it('links the count of numbers without an emergency address to their list, and marks them', async () => {
  show('/numbers', [phoneNumber('0100', { status: 'enabled', lacks_e911: true })]);
  expect(await screen.findByRole('link', { name: 'No E-911 Address 5' })).toHaveAttribute(
    'href',
    '/numbers/no_e911',
  );
  expect(await screen.findByRole('img', { name: 'No E-911 Address' })).toBeInTheDocument();
});
