import { refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { setViewerTimeZone } from '@patchbay/shared-ui/core';
import { screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { OverviewPage } from './OverviewPage';

const noCalls = { from: '2026-03-02', to: '2026-03-08', days: [], total: 0 };
const quiet = {
  'GET /v2/dashboard/calls': { ...noCalls, inbound: 0, outbound: 0, local: 0, missed: 0 },
  'GET /v2/calling_alerts': { data: [], total: 0 },
  'GET /v2/dashboard/revenue': { currencies: [{ currency: 'USD', monthly_revenue: 123400 }] },
  'GET /v2/dashboard/trends': {
    new_customers: { now: 3, before: 0 },
    calls: { now: 90, before: 120 },
    missed_calls: { now: 11, before: 10 },
    new_revenue: [{ currency: 'USD', monthly_revenue: 5000 }],
  },
  'GET /v2/phone_lines/stats': { total_lacking_e911: 0 },
  'GET /v2/devices/stats': { problems: 0 },
  'GET /v2/failed_jobs': { data: [], total: 0 },
  'GET /v2/partner/switch': { state: 'ok', since: null },
};

beforeAll(() => setViewerTimeZone('America/Chicago'));

test('a new partner is told that all is well, and by what rule', async () => {
  renderScreen(<OverviewPage />, { api: quiet });
  expect(await screen.findByText('Nothing needs attention')).toBeVisible();
  expect(screen.getByText(/both 60 minutes and 5 times their daily average/)).toBeVisible();
  expect(await screen.findByText('No calls in these days')).toBeVisible();
});

test('a check that fails is not taken for all being well, and hides no other', async () => {
  const api = {
    ...quiet,
    'GET /v2/calling_alerts': () => refusal(422, 'Refused.'),
    'GET /v2/devices/stats': { problems: 1 },
  };
  renderScreen(<OverviewPage />, { api });
  const attention = within(screen.getByRole('region', { name: 'Needs attention' }));
  expect(await attention.findByRole('button', { name: 'Retry' })).toBeVisible();
  expect(await attention.findByRole('link', { name: /^1 enabled device is offline/ })).toBeVisible();
  expect(attention.queryByText('Nothing needs attention')).toBeNull();
});

test('it shows what the business earns, and how these days compare', async () => {
  renderScreen(<OverviewPage />, { api: quiet });
  await screen.findByText('$1,234.00');
  const tiles = within(screen.getByRole('region', { name: 'Trends' })).getAllByRole('listitem');
  expect(tiles.map((tile) => tile.textContent)).toEqual([
    'Monthly revenue $1,234.00 $50.00 of it is new in 30 days',
    'New customers 3 None in the 30 days before',
    'Calls 90 -25% on the 30 days before',
    'Missed calls 11 +10% on the 30 days before',
  ]);
});

test('an alert of calls abroad is dismissed by hand', async () => {
  const times = { since: '2026-03-01T03:00:00.000Z', until: '2026-03-01T05:00:00.000Z' };
  const alert = { id: 'a1', customer_name: 'Ada', calls: 9, minutes: 300, usual_minutes: 2, ...times };
  const dismissal = 'POST /v2/calling_alerts/a1/dismiss';
  const { callsTo } = renderScreen(<OverviewPage />, {
    api: { ...quiet, 'GET /v2/calling_alerts': { data: [alert] }, [dismissal]: {} },
  });
  await userEvent.click(await screen.findByRole('button', { name: 'Dismiss the alert about Ada' }));
  await screen.findByText('Dismissed the alert about Ada');
  expect(callsTo(dismissal)).toHaveLength(1);
});

test('jobs that were given up need attention', async () => {
  renderScreen(<OverviewPage />, { api: { ...quiet, 'GET /v2/failed_jobs': { data: [], total: 3 } } });
  expect(await screen.findByRole('link', { name: /^3 jobs were given up/ })).toHaveAttribute(
    'href',
    '/partner/failed-jobs',
  );
});

test("the range comes from the address, and days are the viewer's", async () => {
  const { callsTo } = renderScreen(<OverviewPage />, { api: quiet, url: '/?days=90' });
  await screen.findByText('No calls in these days');
  await userEvent.click(screen.getByRole('button', { name: '7 days' }));
  await screen.findByRole('button', { name: '7 days', pressed: true });
  expect(callsTo('GET /v2/dashboard/calls').map(({ query }) => Object.fromEntries(query))).toEqual([
    { days: '90', tz: 'America/Chicago' },
    { days: '7', tz: 'America/Chicago' },
  ]);
});

test('Revenue Summary shows what the catalogue contributes', async () => {
  const slots = { 'dashboard.revenue/v1': () => <p>Recurring revenue</p> };
  renderScreen(<OverviewPage />, { api: quiet, url: '/?tab=revenue', slots });
  expect(await screen.findByText('Recurring revenue')).toBeVisible();
});

test('so does a switch that is behind', async () => {
  const behind = { state: 'behind', since: '2026-03-01T03:00:00.000Z' };
  renderScreen(<OverviewPage />, { api: { ...quiet, 'GET /v2/partner/switch': behind } });
  expect(await screen.findByRole('link', { name: /^The switch is behind/ })).toBeVisible();
});
