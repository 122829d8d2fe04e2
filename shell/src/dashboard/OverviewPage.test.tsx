import { refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { setViewerTimeZone } from '@patchbay/shared-ui/core';
import { screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { OverviewPage } from './OverviewPage';

const noCalls = { from: '2026-03-02', to: '2026-03-08', days: [], total: 0 };
const quiet = {
  'GET /v2/dashboard/calls': { ...noCalls, inbound: 0, outbound: 0, local: 0, missed: 0 },
  'GET /v2/dashboard/unusual_callers': { date: '2026-03-08', data: [] },
  'GET /v2/phone_lines/stats': { total_lacking_e911: 0 },
  'GET /v2/devices/stats': { problems: 0 },
  'GET /v2/failed_jobs': { data: [], total: 0 },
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
    'GET /v2/dashboard/unusual_callers': () => refusal(422, 'The database does not know this time zone.'),
    'GET /v2/devices/stats': { problems: 1 },
  };
  renderScreen(<OverviewPage />, { api });
  const attention = within(screen.getByRole('region', { name: 'Needs attention' }));
  expect(await attention.findByRole('button', { name: 'Retry' })).toBeVisible();
  expect(await attention.findByRole('link', { name: /^1 enabled device is offline/ })).toBeVisible();
  expect(attention.queryByText('Nothing needs attention')).toBeNull();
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
