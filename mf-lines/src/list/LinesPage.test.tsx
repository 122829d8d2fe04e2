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

test("a line shows its name and extension, and its customer's status in place of its own", async () => {
  const named = {
    name: 'Front Desk',
    extension: '101',
    label: 'Front Desk · 101',
    customer_status: 'suspended',
  };
  open('/phone-lines', [{ ...sampleLine, ...named }]);
  const row = await screen.findByRole('row', { name: /Front Desk · 101/ });
  expect(row).toHaveTextContent('Customer suspended');
  expect(row).not.toHaveTextContent('Enabled');
});

test.each(['/phone-lines/customer', '/phone-lines?customer_id=c1'])(
  'at %s the tiles and a chip follow the customer',
  async (url) => {
    const currentCustomer = { id: 'c1', name: 'Grace Hopper', type: 'personal' };
    const api = {
      'GET /v2/phone_lines': pageOf([sampleLine]),
      'GET /v2/phone_lines/stats': ({ query }) => ({
        total_lines: query.get('customer_id') === 'c1' ? 3 : 90,
      }),
      'GET /v2/customers/c1': { ...currentCustomer, display_name: 'Grace Hopper' },
    };
    const { user, asked } = open(url, [], { api, currentCustomer });
    expect(await screen.findByRole('link', { name: 'All Lines 3' })).toHaveAttribute(
      'href',
      '/phone-lines/all?customer_id=c1',
    );
    expect(asked()).toMatchObject({ customer_id: 'c1' });
    await user.click(await screen.findByRole('button', { name: 'Remove filter: Grace Hopper' }));
    expect(await screen.findByRole('link', { name: 'All Lines 90' })).toBeVisible();
  },
);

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
  await screen.findByRole('row', { name: /555-0142/ });
  expect(currentUrl()).toBe('/phone-lines/all');
});

test('shows that a phone has gone offline without a reload', async () => {
  const lines = [sampleLine];
  open('/phone-lines', lines);
  await screen.findByRole('cell', { name: 'Registered' });
  lines[0] = { ...sampleLine, state: 'offline' };
  expect(await screen.findByRole('cell', { name: 'Offline' }, { timeout: 8000 })).toBeVisible();
}, 15_000);
