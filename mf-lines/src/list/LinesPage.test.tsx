import { pageOf, renderScreen } from '@patchbay/shared-platform/testing';
import { screen, within } from '@testing-library/react';
import { sampleLine } from '../line/sampleLine';
import { LinesPage } from './LinesPage';

function open(url, lines = [sampleLine], options = {}) {
  const api = {
    'GET /v2/phone_lines': pageOf(lines),
    'GET /v2/phone_lines/stats': () => new Promise(() => {}),
  };
  const view = renderScreen(<LinesPage />, { url, api, ...options });
  return { ...view, asked: () => Object.fromEntries(view.callsTo('GET /v2/phone_lines')[0].query) };
}

test('lists lines, each with a link to its customer', async () => {
  open('/phone-lines', [sampleLine, { ...sampleLine, id: 'l2', number_display: null }]);
  const row = await screen.findByRole('row', { name: /555-0142/ });

  expect(row).toHaveTextContent(/Voice & Fax.*Enabled.*Registered/);
  expect(within(row).getByRole('link', { name: 'Grace Hopper' })).toHaveAttribute('href', '/customer/c1');
  expect(screen.getByText('Outbound only')).toBeVisible();
});

test.each([
  ['sip_trunk', { mode: 'sip_trunk' }],
  ['registered', { is_registered: 'true' }],
  ['live_call', { state: 'live_call' }],
  ['disabled', { status: 'disabled' }],
  ['no_e911', { lacks_e911: 'true' }],
  ['customer/fax', { customer_id: 'c1', mode: 'fax' }],
])('/phone-lines/%s asks for %j', async (path, filters) => {
  const currentCustomer = { id: 'c1', name: 'Grace Hopper', type: 'personal' };
  const { asked } = open(`/phone-lines/${path}`, [], { currentCustomer });
  await screen.findByText('No lines found');
  expect(asked()).toEqual({ ...filters, page: '1', limit: '20', sort: '-created_at' });
});

test('shows all lines when there is no current customer to narrow to', async () => {
  const { currentUrl } = open('/phone-lines/customer');
  await screen.findByText('(512) 555-0142');
  expect(currentUrl()).toBe('/phone-lines/all');
});

test('shows that a phone has gone offline without a reload', async () => {
  const lines = [sampleLine];
  open('/phone-lines', lines);
  await screen.findByRole('cell', { name: 'Registered' });
  lines[0] = { ...sampleLine, state: 'offline' };
  expect(await screen.findByRole('cell', { name: 'Offline' }, { timeout: 8000 })).toBeVisible();
}, 15_000);
